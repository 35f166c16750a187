const en = {
  subject: (club: string) => `Set up your staff sign-in for ${club}`,
  invited: "You have been given access to the staff console.",
  reset: "Your staff sign-in has been reset. Your old password, authenticator and recovery codes no longer work.",
  steps: "You will choose a password and connect an authenticator app, so have your phone at hand.",
  action: "Set up sign-in",
  note: (days: number) => `The link works once, for ${days} days. If you did not expect it, tell the club's admin.`,
};

const es: typeof en = {
  subject: (club) => `Configura tu acceso de personal para ${club}`,
  invited: "Se te dio acceso a la consola del personal.",
  reset:
    "Se restableció tu acceso de personal. Tu contraseña, tu autenticador y tus códigos de recuperación anteriores ya no sirven.",
  steps: "Elegirás una contraseña y conectarás una aplicación de autenticación, así que ten tu teléfono a la mano.",
  action: "Configurar el acceso",
  note: (days) => `El enlace sirve una vez, durante ${days} días. Si no lo esperabas, avisa al administrador del club.`,
};

export const invitationText = { en, es };
