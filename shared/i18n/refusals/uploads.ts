import type { RefusalCatalogue } from "./sentences.ts";

export const uploadRefusals = {
  "upload.notImage": {
    en: "That file is not an image we can read. Choose a JPG, PNG, GIF or SVG file.",
    es: "No podemos leer ese archivo como imagen. Elige un archivo JPG, PNG, GIF o SVG.",
  },
  "upload.tooDetailed": {
    en: ({ limit }) => `That image is too large to process. Choose a simpler one, of at most ${limit} megapixels.`,
    es: ({ limit }) => `Esa imagen es demasiado grande. Elige una más sencilla, de ${limit} megapíxeles como máximo.`,
  },
  "upload.wrongType": {
    en: ({ detail }) => `This activity does not take that kind of image. It takes: ${detail}.`,
    es: ({ detail }) => `Esta actividad no acepta ese tipo de imagen. Acepta: ${detail}.`,
  },
  "upload.tooLarge": {
    en: ({ limit }) => `That file is larger than ${limit} MB. Choose a smaller one.`,
    es: ({ limit }) => `Ese archivo pesa más de ${limit} MB. Elige uno más pequeño.`,
  },
} satisfies RefusalCatalogue;
