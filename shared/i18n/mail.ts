const en = {
  greeting: (name: string) => `Hello ${name},`,
  orCopy: "If the button does not work, copy this address into your browser:",
  sentBy: (club: string) => `This message is from ${club}. We never ask for your password by email.`,
  whyMarketing: (club: string) => `You are getting this because you asked for updates from ${club}.`,
  unsubscribe: "Unsubscribe",
};

const es: typeof en = {
  greeting: (name) => `Hola, ${name}:`,
  orCopy: "Si el botón no funciona, copia esta dirección en tu navegador:",
  sentBy: (club) => `Este mensaje es de ${club}. Nunca te pediremos tu contraseña por correo.`,
  whyMarketing: (club) => `Recibes este mensaje porque pediste novedades de ${club}.`,
  unsubscribe: "Cancelar la suscripción",
};

/** The frame around every message. */
export const mailText = { en, es };
