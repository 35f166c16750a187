import { counted } from "./plural.ts";

const en = {
  subject: (title: string) => `You redeemed ${title}`,
  summary: (quantity: number, title: string, spent: string) => `You redeemed ${quantity} × ${title} for ${spent}.`,
  next: {
    DRAW: (entries: number) => `That adds ${counted(entries, "entry", "entries")} to the drawing. Good luck!`,
    COUPON: () => "Open the coupon at the register and show its barcode. Each one works once.",
    EXTERNAL: () => "Your code and the link to use it are on the reward's page.",
    GAMEPLAY: () => "Any prize is already in your balance. You can play or replay the game from the reward's page.",
    STANDARD: () => "We will send it to the address in your profile.",
  },
  lastDay: (day: string) => `Use it by ${day}.`,
  refunded: (title: string, amount: string) => ({
    subject: "We could not send your reward",
    paragraphs: [`We are sorry: we could not send ${title}. We have given you back ${amount}.`],
    action: { label: "Choose another reward", path: "/rewards" },
  }),
  open: "See your reward",
  note: "If this was not you, change your password and contact us.",
};

const es: typeof en = {
  subject: (title) => `Canjeaste ${title}`,
  summary: (quantity, title, spent) => `Canjeaste ${quantity} × ${title} por ${spent}.`,
  next: {
    DRAW: (entries) => `Eso suma ${counted(entries, "participación", "participaciones")} al sorteo. ¡Buena suerte!`,
    COUPON: () => "Abre el cupón en la caja y muestra su código de barras. Cada uno sirve una vez.",
    EXTERNAL: () => "Tu código y el enlace para usarlo están en la página de la recompensa.",
    GAMEPLAY: () =>
      "Si hay premio, ya está en tu saldo. Puedes jugar o repetir el juego desde la página de la recompensa.",
    STANDARD: () => "Lo enviaremos al domicilio de tu perfil.",
  },
  lastDay: (day) => `Úsalo a más tardar el ${day}.`,
  refunded: (title, amount) => ({
    subject: "No pudimos enviar tu recompensa",
    paragraphs: [`Lo sentimos: no pudimos enviar ${title}. Te devolvimos ${amount}.`],
    action: { label: "Elegir otra recompensa", path: "/rewards" },
  }),
  open: "Ver tu recompensa",
  note: "Si no fuiste tú, cambia tu contraseña y comunícate con nosotros.",
};

export const rewardLetterText = { en, es };
