import type { RejectionReason } from "../rules/identity.ts";
import type { Language } from "./language.ts";

/** Why staff turned a document down, as the dialog and the mail both say it. */
export const rejectionText: Record<Language, Record<RejectionReason, string>> = {
  en: {
    unreadable: "We could not read the photo. Take it in good light, with all four corners showing.",
    mismatch: "The name, birth date or address on the document differs from your profile.",
    notAccepted: "We need a government photo ID that has not expired, such as a driver's license.",
    duplicate: "This identity is already verified on another account. Sign in to that one.",
  },
  es: {
    unreadable: "No pudimos leer la foto. Tómala con buena luz y con las cuatro esquinas a la vista.",
    mismatch: "El nombre, la fecha de nacimiento o el domicilio del documento no coincide con tu perfil.",
    notAccepted: "Necesitamos una identificación oficial vigente con foto, como una licencia de conducir.",
    duplicate: "Esta identidad ya está verificada en otra cuenta. Inicia sesión en esa.",
  },
};
