import type { MediaPageName } from "../../rules/media-pages.ts";

export const mediaPageNames: Record<MediaPageName, { en: string; es: string }> = {
  about_us: { en: "About us", es: "Quiénes somos" },
  faq: { en: "Questions and answers", es: "Preguntas frecuentes" },
  terms_conditions: { en: "Terms and conditions", es: "Términos y condiciones" },
  privacy: { en: "Privacy policy", es: "Política de privacidad" },
  faq_ll: { en: "Lucky Lounge questions", es: "Preguntas de Lucky Lounge" },
  terms_conditions_ll: { en: "Lucky Lounge terms", es: "Términos de Lucky Lounge" },
};
