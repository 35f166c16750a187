import type { RefusalCatalogue } from "./sentences.ts";

export const identityRefusals = {
  "identity.required": {
    en: "Verify your identity first.",
    es: "Primero verifica tu identidad.",
  },
  "identity.notOpen": {
    en: "Your verification has moved on since this was shown. Close it and open it again.",
    es: "Tu verificación avanzó desde que se mostró esto. Ciérralo y vuelve a abrirlo.",
  },
  "identity.profileIncomplete": {
    en: "Add your home address and mobile phone to your profile first.",
    es: "Primero agrega tu domicilio y tu teléfono celular a tu perfil.",
  },
  "identity.tooMany": {
    en: "You have tried this many times today. Try again tomorrow.",
    es: "Ya lo intentaste muchas veces hoy. Inténtalo de nuevo mañana.",
  },
  "identity.detailsRejected": {
    en: "The verification service could not read these details. Check your address and phone. This did not use an attempt.",
    es: "El servicio de verificación no pudo leer estos datos. Revisa tu domicilio y tu teléfono. Esto no gastó ningún intento.",
  },
  "identity.providerUnavailable": {
    en: "The verification service is not answering. This did not use an attempt. Try again in a few minutes.",
    es: "El servicio de verificación no responde. Esto no gastó ningún intento. Inténtalo de nuevo en unos minutos.",
  },
  "identity.noticeInvalid": {
    en: "This notice does not carry the provider's signature.",
    es: "Este aviso no lleva la firma del proveedor.",
  },
} satisfies RefusalCatalogue;
