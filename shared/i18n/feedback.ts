const en = {
  title: "Send Us Feedback",
  intro: "A question, an idea or a problem? Tell us about it.",
  firstName: "First name",
  lastName: "Last name",
  subject: "Subject",
  message: "Message",
  used: (count: number, most: number) => `${count} of ${most} characters. Please leave out passwords and card numbers.`,
  tooLong: (most: number) => `Please shorten your message to ${most} characters`,
  send: "Send",
  sent: "Thank you. Your feedback has been sent.",
  reply: (email: string) => `If it needs an answer, we will write to ${email}.`,
  home: "Back to home",
};

const es: typeof en = {
  title: "Envíanos tus comentarios",
  intro: "¿Tienes una pregunta, una idea o un problema? Cuéntanos.",
  firstName: "Nombre",
  lastName: "Apellido",
  subject: "Asunto",
  message: "Mensaje",
  used: (count, most) => `${count} de ${most} caracteres. No incluyas contraseñas ni números de tarjeta.`,
  tooLong: (most) => `Acorta tu mensaje a ${most} caracteres`,
  send: "Enviar",
  sent: "Gracias. Enviamos tus comentarios.",
  reply: (email) => `Si hace falta una respuesta, te escribiremos a ${email}.`,
  home: "Volver al inicio",
};

export const feedbackText = { en, es };
