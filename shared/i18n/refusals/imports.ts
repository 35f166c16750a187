import type { RefusalCatalogue } from "./sentences.ts";

export const importRefusals = {
  "import.noFile": {
    en: "The club does not hold the whole of this file. Upload it again.",
    es: "El club no tiene este archivo completo. Súbelo de nuevo.",
  },
  "import.running": {
    en: "This file is being checked or imported. Wait until that has finished.",
    es: "Este archivo se está revisando o importando. Espera a que termine.",
  },
} satisfies RefusalCatalogue;
