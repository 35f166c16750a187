const en = {
  signIn: "Sign in",
  home: "Home",
  ask: {
    password: {
      title: "Forgot your password?",
      lead: "Enter your email, and we will send you a link to choose a new one.",
      submit: "Send reset link",
      sent: "If this address has an account, a link to reset its password is on its way:",
    },
    activation: {
      title: "Resend activation",
      lead: "Enter the email that you registered with, and we will send a new link.",
      submit: "Resend activation",
      sent: "If this address is waiting to be activated, a new link is on its way:",
    },
  },
  checkMail: "Check your email",
  unknownEmail: "unknown email",
  lasts: "The link works for 30 minutes. If it does not arrive, look in your spam folder.",
  choose: {
    password: {
      title: "Choose a new password",
      done: "Your password has been reset",
      failed: "We can't reset your password",
      invalid: "Password reset key is invalid.",
      expired: "Password reset key has expired.",
    },
    reactivation: {
      title: "Reactivate your account",
      done: "Your account is active again",
      failed: "Something went wrong while reactivating account",
      invalid: "This reactivation link is not valid. Sign in to ask for a new one.",
      expired: "This reactivation link has expired. Sign in to ask for a new one.",
    },
  },
  chooseFor: (email: string) => `Choose a password for ${email}.`,
  useIt: "Sign in with your new password.",
  newLink: "Send a new link",
  activate: "Activate your account",
  registerAgain: "Forgot it? Register again",
  activating: "Activating your account…",
  activation: {
    done: { title: "Your account is activated", body: "Welcome to the club! Sign in to start earning points." },
    held: {
      title: "We are reviewing your registration",
      body: "Your address is confirmed. We will email you when our staff have checked your details.",
    },
    "key.used": { title: "Your account is already active", body: "There is nothing more to do. Sign in to continue." },
    "key.expired": { title: "This link has expired", body: "An activation link lasts 30 minutes. Ask for a new one." },
    "key.invalid": {
      title: "Activation link not found",
      body: "Copy the whole address from the email, or ask for a new link.",
    },
  },
  activationFailed: "We could not activate your account",
  tryAgain: "Try again",
  pointsWaiting: (points: string) => `${points} points are already waiting for you.`,
  unsubscribe: {
    title: "Unsubscribe",
    ask: "Stop all news, promotions and alerts by email? We will still write about your account and prizes.",
    done: "You are unsubscribed",
    doneBody: "We will send you no more news, promotions or alerts. You can choose some again at any time.",
    failed: "We could not unsubscribe you",
    failedBody: "The link may be incomplete. You can also turn mail off in your preferences.",
  },
};

const es: typeof en = {
  signIn: "Iniciar sesión",
  home: "Inicio",
  ask: {
    password: {
      title: "¿Olvidaste tu contraseña?",
      lead: "Escribe tu correo y te enviaremos un enlace para elegir una nueva.",
      submit: "Enviar enlace",
      sent: "Si esta dirección tiene una cuenta, ya va en camino un enlace para restablecer la contraseña:",
    },
    activation: {
      title: "Reenviar la activación",
      lead: "Escribe el correo con el que te registraste y te enviaremos un enlace nuevo.",
      submit: "Reenviar la activación",
      sent: "Si esta dirección espera su activación, ya va en camino un enlace nuevo:",
    },
  },
  checkMail: "Revisa tu correo",
  unknownEmail: "correo desconocido",
  lasts: "El enlace sirve durante 30 minutos. Si no llega, busca en el correo no deseado.",
  choose: {
    password: {
      title: "Elige una contraseña nueva",
      done: "Tu contraseña se restableció",
      failed: "No podemos restablecer tu contraseña",
      invalid: "La clave para restablecer la contraseña no es válida.",
      expired: "La clave para restablecer la contraseña venció.",
    },
    reactivation: {
      title: "Reactiva tu cuenta",
      done: "Tu cuenta está activa de nuevo",
      failed: "Algo salió mal al reactivar la cuenta",
      invalid: "Este enlace de reactivación no es válido. Inicia sesión para pedir uno nuevo.",
      expired: "Este enlace de reactivación venció. Inicia sesión para pedir uno nuevo.",
    },
  },
  chooseFor: (email) => `Elige una contraseña para ${email}.`,
  useIt: "Inicia sesión con tu contraseña nueva.",
  newLink: "Enviar un enlace nuevo",
  activate: "Activa tu cuenta",
  registerAgain: "¿La olvidaste? Regístrate de nuevo",
  activating: "Activando tu cuenta…",
  activation: {
    done: {
      title: "Tu cuenta está activada",
      body: "¡Te damos la bienvenida! Inicia sesión y empieza a ganar puntos.",
    },
    held: {
      title: "Estamos revisando tu registro",
      body: "Tu dirección está confirmada. Te escribiremos cuando nuestro personal haya revisado tus datos.",
    },
    "key.used": { title: "Tu cuenta ya está activa", body: "No falta nada. Inicia sesión para continuar." },
    "key.expired": { title: "Este enlace venció", body: "Un enlace de activación dura 30 minutos. Pide uno nuevo." },
    "key.invalid": {
      title: "No encontramos este enlace",
      body: "Copia la dirección completa del correo o pide un enlace nuevo.",
    },
  },
  activationFailed: "No pudimos activar tu cuenta",
  tryAgain: "Intentar de nuevo",
  pointsWaiting: (points) => `Ya te esperan ${points} puntos.`,
  unsubscribe: {
    title: "Cancelar la suscripción",
    ask: "¿Dejar de recibir noticias, promociones y avisos por correo? Seguiremos escribiéndote sobre tu cuenta y tus premios.",
    done: "Cancelaste tu suscripción",
    doneBody: "No te enviaremos más noticias, promociones ni avisos. Puedes volver a elegirlos cuando quieras.",
    failed: "No pudimos cancelar tu suscripción",
    failedBody: "Puede que el enlace esté incompleto. También puedes desactivar los correos en tus preferencias.",
  },
};

export const recoveryText = { en, es };
