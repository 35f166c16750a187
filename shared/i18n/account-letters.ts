interface Link {
  path: string;
  life: "awaited" | "unawaited";
}

const lasts = {
  en: (life: Link["life"]) => `The link works once, for ${life === "awaited" ? "30 minutes" : "7 days"}.`,
  es: (life: Link["life"]) => `El enlace sirve una sola vez, durante ${life === "awaited" ? "30 minutos" : "7 días"}.`,
};

const en = {
  activation: ({ path, life }: Link) => ({
    subject: "Activate your account",
    paragraphs: ["Welcome to the club! Confirm that this address is yours, and you can start earning points."],
    action: { label: "Activate my account", path },
    note: `${lasts.en(life)} If you did not register, ignore this message and no account will be made.`,
  }),
  password: ({ path, life }: Link) => ({
    subject: "Reset your password",
    paragraphs: ["We were asked to reset the password of your account."],
    action: { label: "Choose a new password", path },
    note: `${lasts.en(life)} If you did not ask for it, ignore this message: your password has not changed.`,
  }),
  firstPassword: ({ path, life }: Link) => ({
    subject: "Set your password",
    paragraphs: [
      "The club has a new home, and your account and balances have moved with it. Choose a password to sign in.",
    ],
    action: { label: "Set my password", path },
    note: `${lasts.en(life)} After that, choose "Forgot your password?" on the sign-in page for a new one.`,
  }),
  reactivation: ({ path, life }: Link) => ({
    subject: "Reactivate your account",
    paragraphs: ["Your account is ready when you are. Choose a password to open it again."],
    action: { label: "Reactivate my account", path },
    note: `${lasts.en(life)} If you do nothing, the account stays closed.`,
  }),
  confirmEmail: ({ path, life }: Link) => ({
    subject: "Confirm your new email address",
    paragraphs: ["Confirm that this address is yours, and you will sign in with it from then on."],
    action: { label: "Confirm my address", path },
    note: `${lasts.en(life)} If you did not ask for it, ignore this message.`,
  }),
  alreadyMember: {
    subject: "You already have an account",
    paragraphs: [
      "Someone asked to use this address for an account, but it already has one. If that was you, sign in, or reset your password if you have forgotten it.",
    ],
    action: { label: "Sign in", path: "/login" },
    note: "If it was not you, there is nothing to do: your account has not changed.",
  },
  suspended: {
    subject: "Your account is suspended",
    paragraphs: ["Unfortunately, your account has been suspended, and cannot be used for now. Please contact support."],
    action: { label: "Contact support", path: "/feedback" },
  },
  held: {
    subject: "We are reviewing your registration",
    paragraphs: ["Our staff need to check your details before you can sign in. We will write when that is done."],
  },
  admitted: {
    subject: "Your account is ready",
    paragraphs: ["We have finished reviewing your registration, and you can now sign in."],
    action: { label: "Sign in", path: "/login" },
  },
  passwordChanged: {
    subject: "Your password was changed",
    paragraphs: [
      "The password of your account has just been changed, and your other devices were signed out.",
      "If that was not you, reset it now.",
    ],
    action: { label: "Reset my password", path: "/forgot-password" },
  },
  emailChanged: (email: string) => ({
    subject: "Your email address was changed",
    paragraphs: [
      `Your account now uses ${email}, and we will no longer write to this address.`,
      "If that was not you, contact us at once.",
    ],
    action: { label: "Contact support", path: "/feedback" },
  }),
  deactivated: {
    subject: "Your account is deactivated",
    paragraphs: [
      "You have deactivated your account, and we have stopped sending you news. To come back, sign in and choose Reactivate.",
    ],
  },
  excluded: (until: string) => ({
    subject: "Your time away has begun",
    paragraphs: [
      `Until ${until}, you cannot earn, play, buy or enter, and we will send you no marketing. Nobody can shorten this.`,
      "You can still sign in to see your history and claim a prize.",
    ],
  }),
  erased: {
    subject: "Your data has been erased",
    paragraphs: [
      "As you asked, we have closed your account and erased your personal details. This is our last message to you.",
    ],
  },
  invitePaid: (points: string) => ({
    subject: "Your friend has joined",
    paragraphs: [`A friend joined with your invite code, so we have added ${points} points to your balance.`],
    action: { label: "See my invitations", path: "/invite-friends" },
  }),
};

const es: typeof en = {
  activation: ({ path, life }) => ({
    subject: "Activa tu cuenta",
    paragraphs: ["¡Te damos la bienvenida al club! Confirma que esta dirección es tuya y empieza a ganar puntos."],
    action: { label: "Activar mi cuenta", path },
    note: `${lasts.es(life)} Si no te registraste, ignora este mensaje y no se creará ninguna cuenta.`,
  }),
  password: ({ path, life }) => ({
    subject: "Restablece tu contraseña",
    paragraphs: ["Recibimos una solicitud para restablecer la contraseña de tu cuenta."],
    action: { label: "Elegir una contraseña nueva", path },
    note: `${lasts.es(life)} Si no lo pediste, ignora este mensaje: tu contraseña no ha cambiado.`,
  }),
  firstPassword: ({ path, life }) => ({
    subject: "Crea tu contraseña",
    paragraphs: [
      "El club tiene un sitio nuevo, y tu cuenta y tus saldos ya están en él. Elige una contraseña para entrar.",
    ],
    action: { label: "Crear mi contraseña", path },
    note: `${lasts.es(life)} Después, elige "¿Olvidaste tu contraseña?" al iniciar sesión para recibir otro.`,
  }),
  reactivation: ({ path, life }) => ({
    subject: "Reactiva tu cuenta",
    paragraphs: ["Tu cuenta te espera. Elige una contraseña para volver a abrirla."],
    action: { label: "Reactivar mi cuenta", path },
    note: `${lasts.es(life)} Si no haces nada, la cuenta seguirá cerrada.`,
  }),
  confirmEmail: ({ path, life }) => ({
    subject: "Confirma tu nuevo correo",
    paragraphs: ["Confirma que esta dirección es tuya y, desde entonces, iniciarás sesión con ella."],
    action: { label: "Confirmar mi dirección", path },
    note: `${lasts.es(life)} Si no lo pediste, ignora este mensaje.`,
  }),
  alreadyMember: {
    subject: "Ya tienes una cuenta",
    paragraphs: [
      "Alguien pidió usar esta dirección para una cuenta, pero ya tiene una. Si fuiste tú, inicia sesión o restablece tu contraseña si la olvidaste.",
    ],
    action: { label: "Iniciar sesión", path: "/login" },
    note: "Si no fuiste tú, no tienes que hacer nada: tu cuenta no ha cambiado.",
  },
  suspended: {
    subject: "Tu cuenta está suspendida",
    paragraphs: ["Lamentablemente, tu cuenta fue suspendida y no se puede usar por ahora. Comunícate con soporte."],
    action: { label: "Contactar a soporte", path: "/feedback" },
  },
  held: {
    subject: "Estamos revisando tu registro",
    paragraphs: ["Nuestro personal debe revisar tus datos antes de que puedas entrar. Te escribiremos al terminar."],
  },
  admitted: {
    subject: "Tu cuenta está lista",
    paragraphs: ["Terminamos de revisar tu registro y ya puedes iniciar sesión."],
    action: { label: "Iniciar sesión", path: "/login" },
  },
  passwordChanged: {
    subject: "Tu contraseña cambió",
    paragraphs: [
      "La contraseña de tu cuenta acaba de cambiar y se cerró la sesión en tus otros dispositivos.",
      "Si no fuiste tú, restablécela ahora.",
    ],
    action: { label: "Restablecer mi contraseña", path: "/forgot-password" },
  },
  emailChanged: (email) => ({
    subject: "Tu correo cambió",
    paragraphs: [
      `Tu cuenta ahora usa ${email} y ya no escribiremos a esta dirección.`,
      "Si no fuiste tú, comunícate con nosotros de inmediato.",
    ],
    action: { label: "Contactar a soporte", path: "/feedback" },
  }),
  deactivated: {
    subject: "Tu cuenta está desactivada",
    paragraphs: [
      "Desactivaste tu cuenta y dejamos de enviarte novedades. Para volver, inicia sesión y elige Reactivar.",
    ],
  },
  excluded: (until) => ({
    subject: "Tu pausa ha comenzado",
    paragraphs: [
      `Hasta el ${until} no podrás ganar puntos, jugar, comprar ni participar, y no te enviaremos publicidad. Nadie puede acortar este plazo.`,
      "Aún puedes iniciar sesión para ver tu historial y reclamar un premio.",
    ],
  }),
  erased: {
    subject: "Tus datos fueron borrados",
    paragraphs: [
      "Como lo pediste, cerramos tu cuenta y borramos tus datos personales. Este es nuestro último mensaje.",
    ],
  },
  invitePaid: (points) => ({
    subject: "Alguien aceptó tu invitación",
    paragraphs: [`Una persona se unió con tu código de invitación, así que sumamos ${points} puntos a tu saldo.`],
    action: { label: "Ver mis invitaciones", path: "/invite-friends" },
  }),
};

export const accountLetters = { en, es };
