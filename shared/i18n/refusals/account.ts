import type { RefusalCatalogue } from "./sentences.ts";

export const accountRefusals = {
  "auth.required": {
    en: "Authentication Required. Please try logging in again.",
    es: "Necesitas iniciar sesión. Vuelve a iniciarla para continuar.",
  },
  "auth.forbidden": {
    en: "Permission Required. You do not have permission to view this content.",
    es: "Se requiere permiso. No tienes permiso para ver este contenido.",
  },
  "auth.foreignOrigin": {
    en: "This request came from another site. Open the club's own site and try there.",
    es: "Esta solicitud vino de otro sitio. Abre el sitio del club e inténtalo allí.",
  },
  "signIn.invalid": {
    en({ triesLeft, lockedUntil }) {
      const wrong = "That email and password don't match.";
      if (lockedUntil) return `${wrong} Sign-in is now locked. Try again at ${lockedUntil}.`;
      if (triesLeft)
        return `${wrong} You have ${triesLeft} ${triesLeft === 1 ? "try" : "tries"} left before sign-in is locked.`;
      return `${wrong} Check them and try again.`;
    },
    es({ triesLeft, lockedUntil }) {
      const wrong = "El correo y la contraseña no coinciden.";
      if (lockedUntil) return `${wrong} El acceso quedó bloqueado. Inténtalo después de esta hora: ${lockedUntil}.`;
      if (triesLeft) {
        return `${wrong} ${triesLeft === 1 ? "Te queda 1 intento" : `Te quedan ${triesLeft} intentos`} antes de que se bloquee el acceso.`;
      }
      return `${wrong} Revísalos e inténtalo de nuevo.`;
    },
  },
  "signIn.locked": {
    en: ({ lockedUntil }) => `Sign-in is locked after too many wrong passwords. Try again at ${lockedUntil}.`,
    es: ({ lockedUntil }) =>
      `El acceso está bloqueado por demasiadas contraseñas incorrectas. Inténtalo después de esta hora: ${lockedUntil}.`,
  },
  "signIn.notActivated": {
    en: "Your account is not activated yet. Open the link in your activation email.",
    es: "Tu cuenta aún no está activada. Abre el enlace de tu correo de activación.",
  },
  "signIn.deactivated": {
    en: "You deactivated this account. Reactivate it to sign in again.",
    es: "Desactivaste esta cuenta. Reactívala para volver a iniciar sesión.",
  },
  "signIn.suspended": {
    en: "Unfortunately, your account has been suspended. Please contact support.",
    es: "Lamentablemente, tu cuenta fue suspendida. Comunícate con soporte.",
  },
  "player.excluded": {
    en: ({ day }) =>
      `You are taking time away from the club until ${day}. You can still see your history and claim prizes.`,
    es: ({ day }) => `Estás en pausa del club hasta el ${day}. Aún puedes ver tu historial y reclamar premios.`,
  },
  "captcha.invalid": {
    en: "We could not confirm that you are not a robot. Please try again.",
    es: "No pudimos confirmar que no eres un robot. Inténtalo de nuevo.",
  },
  "mail.off": {
    en: "The club cannot send email yet, so this is not available. Please check back later.",
    es: "El club aún no puede enviar correos, así que esto no está disponible. Vuelve más tarde.",
  },
  "key.invalid": {
    en: "This link is not valid. Copy the whole address from the email, or ask for a new one.",
    es: "Este enlace no es válido. Copia la dirección completa del correo o pide uno nuevo.",
  },
  "key.passwordNeeded": {
    en: "This address was registered more than once. Enter the password that you chose, so that we activate the right registration.",
    es: "Esta dirección se registró más de una vez. Escribe la contraseña que elegiste para que activemos el registro correcto.",
  },
  "key.used": {
    en: "This link has already been used. Ask for a new one if you need it.",
    es: "Este enlace ya se usó. Pide uno nuevo si lo necesitas.",
  },
  "key.expired": {
    en: "This link has expired. Ask for a new one.",
    es: "Este enlace venció. Pide uno nuevo.",
  },
  "partner.unregistered": {
    en: "This site is not registered as a partner of the club. Please use the club's own site.",
    es: "Este sitio no está registrado como socio del club. Usa el sitio del club.",
  },
  "partner.scopeMissing": {
    en: "This site is not allowed to do that. Please use the club's own site.",
    es: "Este sitio no tiene permiso para hacer eso. Usa el sitio del club.",
  },
  "partner.badRequest": {
    en: "This sign-in link is incomplete. Go back to the page you came from and choose Sign in again.",
    es: "Este enlace de acceso está incompleto. Vuelve a la página anterior y elige Iniciar sesión otra vez.",
  },
  "partner.consentRequired": {
    en: "This site needs your permission first. Reload the page and choose Allow.",
    es: "Este sitio necesita tu permiso. Vuelve a cargar la página y elige Permitir.",
  },
  "partner.tooManyApplications": {
    en: "We can't take another application just now. Any that you have sent is safe. Please try again tomorrow.",
    es: "No podemos recibir otra solicitud por ahora. Las que ya enviaste están a salvo. Inténtalo de nuevo mañana.",
  },
  "partner.originTaken": {
    en: "That site is registered already. Find it in the list to change it.",
    es: "Ese sitio ya está registrado. Búscalo en la lista para cambiarlo.",
  },
  "partner.alreadyDecided": {
    en: "Someone has already decided this application.",
    es: "Alguien ya resolvió esta solicitud.",
  },
  "partner.grantInvalid": {
    en: "Your sign-in on this site has ended. Please sign in again.",
    es: "Tu sesión en este sitio terminó. Vuelve a iniciarla.",
  },
} satisfies RefusalCatalogue;
