import { counted } from "./plural.ts";

const en = {
  title: (name: string, number: number) => `${name}, drawing ${number}`,
  prize: (name: string, value: string) => `${name} (${value})`,
  seeDrawing: "See the drawing",
  seePromotion: "See the promotion",
  commitment: {
    subject: (title: string) => `Your entries are in: ${title}`,
    body: (entries: string, time: string) =>
      `Entries have closed, and you have ${counted(entries, "entry", "entries")}. The winners will be picked ${time}. Keep this message: it lets you check that nothing was changed.`,
    line: "Your line in the published list:",
    fields: "Our commitment:",
    sandbox: "This is a demo. Its beacon is a sandbox with a key of its own, not drand.",
  },
  won: {
    subject: (title: string) => `You won: ${title}`,
    body: (prize: string) => `Congratulations! Your prize: ${prize}.`,
    asAlternate: "You were picked as an alternate, and this prize has passed to you.",
    deadline: (time: string) => `Claim it by ${time}. After that it passes to an alternate.`,
    action: "Claim your prize",
    note: "Claiming is free. We never ask for a fee, a card number or your password by email or phone.",
  },
  reminder: {
    subject: (days: number) => `${counted(days, "day")} left to claim your prize`,
    body: (prize: string, title: string) => `Your prize from ${title} is still waiting: ${prize}.`,
  },
  claimed: {
    subject: "We have your claim",
    body: (prize: string) => `You claimed: ${prize}. We will write again when it is on its way.`,
    note: "If that was not you, change your password and send us feedback at once.",
  },
  paid: { subject: "Your prize is on its way", body: (prize: string) => `We have sent your prize: ${prize}.` },
  passedOn: {
    subject: "Your prize has passed on",
    expired: (prize: string) => `The time to claim your prize has run out: ${prize}.`,
    disqualified: (prize: string, reason: string) => `We cannot award you this prize: ${prize}. The reason: ${reason}`,
  },
  seePrize: "See your prize",
  result: {
    subject: (title: string) => `The winners are in: ${title}`,
    notWon: "Your entries were not picked this time. You can check the drawing for yourself.",
    alternate: "You were picked as an alternate. If a prize passes to you, we will write to you.",
  },
  opening: { subject: (name: string) => `Now open: ${name}` },
  closing: { subject: (name: string) => `Closing soon: ${name}` },
  enterBy: (time: string) => `Enter your tickets by ${time}.`,
  jackpot: {
    subject: (game: string, amount: string) => `${game} has reached ${amount}`,
    body: (chosen: string) =>
      `You asked us to tell you when this jackpot reached ${chosen}. The amount is an estimate.`,
  },
  numbers: {
    subject: (game: string, day: string) => `Winning numbers: ${game}, ${day}`,
    bonus: (ball: number) => `Bonus: ${ball}`,
    note: "If these differ from the lottery's official records, the records prevail.",
  },
  seeGame: "See the game",
};

const es: typeof en = {
  title: (name, number) => `${name}, sorteo ${number}`,
  prize: en.prize,
  seeDrawing: "Ver el sorteo",
  seePromotion: "Ver la promoción",
  commitment: {
    subject: (title) => `Ya participas: ${title}`,
    body: (entries, time) =>
      `El sorteo cerró y tienes ${counted(entries, "participación", "participaciones")}. Los ganadores se elegirán el ${time}. Guarda este mensaje: con él puedes comprobar que nada cambió.`,
    line: "Tu línea en la lista publicada:",
    fields: "Nuestro compromiso:",
    sandbox: "Esto es una demostración. Su baliza es de prueba y tiene su propia clave; no es drand.",
  },
  won: {
    subject: (title) => `Ganaste: ${title}`,
    body: (prize) => `¡Felicidades! Tu premio: ${prize}.`,
    asAlternate: "Saliste como suplente, y este premio ha pasado a ti.",
    deadline: (time) => `Reclámalo antes del ${time}. Después pasa a un suplente.`,
    action: "Reclama tu premio",
    note: "Reclamar es gratis. Nunca te pedimos un pago, un número de tarjeta ni tu contraseña por correo o teléfono.",
  },
  reminder: {
    subject: (days) => `Tienes ${counted(days, "día")} para reclamar tu premio`,
    body: (prize, title) => `Tu premio de ${title} sigue esperándote: ${prize}.`,
  },
  claimed: {
    subject: "Recibimos tu reclamo",
    body: (prize) => `Reclamaste: ${prize}. Te escribiremos cuando esté en camino.`,
    note: "Si no fuiste tú, cambia tu contraseña y escríbenos de inmediato.",
  },
  paid: { subject: "Tu premio está en camino", body: (prize) => `Ya enviamos tu premio: ${prize}.` },
  passedOn: {
    subject: "Tu premio ya no está disponible",
    expired: (prize) => `Se acabó el plazo para reclamar tu premio: ${prize}.`,
    disqualified: (prize, reason) => `No podemos entregarte este premio: ${prize}. El motivo: ${reason}`,
  },
  seePrize: "Ver tu premio",
  result: {
    subject: (title) => `Ya hay ganadores: ${title}`,
    notWon: "Esta vez no salieron tus participaciones. Puedes comprobar el sorteo por tu cuenta.",
    alternate: "Saliste como suplente. Si un premio pasa a ti, te escribiremos.",
  },
  opening: { subject: (name) => `Ya puedes participar: ${name}` },
  closing: { subject: (name) => `Cierra pronto: ${name}` },
  enterBy: (time) => `Ingresa tus boletos hasta el ${time}.`,
  jackpot: {
    subject: (game, amount) => `${game} llegó a ${amount}`,
    body: (chosen) => `Nos pediste un aviso cuando este acumulado llegara a ${chosen}. El monto es un estimado.`,
  },
  numbers: {
    subject: (game, day) => `Números ganadores: ${game}, ${day}`,
    bonus: (ball) => `Adicional: ${ball}`,
    note: "Si difieren de los registros oficiales de la lotería, prevalecen los registros.",
  },
  seeGame: "Ver el juego",
};

export const drawingLetters = { en, es };
