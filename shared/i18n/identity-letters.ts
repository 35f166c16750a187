import type { RejectionReason } from "../rules/identity.ts";
import { rejectionText } from "./identity-rejections.ts";

const en = {
  passed: {
    subject: "Your identity is verified",
    paragraphs: ["We have reviewed your document and deleted it. You can now redeem rewards and claim prizes."],
    action: { label: "Back to the club", path: "/" },
  },
  failed: (reason: RejectionReason) => ({
    subject: "We could not verify your identity",
    paragraphs: [rejectionText.en[reason], "We have deleted the photo. You are welcome to send another."],
    action: { label: "Send another photo", path: "/verify" },
  }),
  lapsed: {
    subject: "Please send your ID again",
    paragraphs: ["We are sorry: we did not review your document in the time that we may keep it, so we deleted it."],
    action: { label: "Send it again", path: "/verify" },
  },
};

const es: typeof en = {
  passed: {
    subject: "Tu identidad está verificada",
    paragraphs: ["Revisamos tu documento y lo eliminamos. Ya puedes canjear recompensas y reclamar premios."],
    action: { label: "Volver al club", path: "/" },
  },
  failed: (reason) => ({
    subject: "No pudimos verificar tu identidad",
    paragraphs: [rejectionText.es[reason], "Eliminamos la foto. Puedes enviar otra."],
    action: { label: "Enviar otra foto", path: "/verify" },
  }),
  lapsed: {
    subject: "Envía tu identificación de nuevo",
    paragraphs: ["Lo sentimos: no revisamos tu documento en el plazo en que podemos guardarlo, así que lo eliminamos."],
    action: { label: "Enviarla de nuevo", path: "/verify" },
  },
};

export const identityLetters = { en, es };
