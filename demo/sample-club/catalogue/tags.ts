export const TAGS = {
  animals: { en: "Animals", es: "Animales" },
  classic: { en: "Classic", es: "Clásicos" },
  daily: { en: "Daily draws", es: "Sorteos diarios" },
  extended: { en: "Extended play", es: "Juego extendido" },
  jackpot: { en: "Jackpot", es: "Acumulado" },
  landscapes: { en: "Landscapes", es: "Paisajes" },
  multiplier: { en: "Multiplier", es: "Multiplicador" },
  treasure: { en: "Treasure", es: "Tesoros" },
};

export type Tag = keyof typeof TAGS;
