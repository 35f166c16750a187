import type { RefusalCatalogue } from "./sentences.ts";

export const staffRefusals = {
  "staff.signInInvalid": {
    en: ({ lockedUntil }) =>
      `That email, password and code don't match. ${lockedUntil ? `Sign-in is now locked until ${lockedUntil}.` : "A code works once: wait for the next, and try again."}`,
    es: ({ lockedUntil }) =>
      `El correo, la contraseña y el código no coinciden. ${lockedUntil ? `El acceso quedó bloqueado hasta esta hora: ${lockedUntil}.` : "Cada código sirve una vez: espera el siguiente e inténtalo de nuevo."}`,
  },
  "staff.confirmationWrong": {
    en: "Your current password or the code is wrong. A code works once: wait for the next, and try again.",
    es: "Tu contraseña actual o el código no son correctos. Cada código sirve una vez: espera el siguiente e inténtalo de nuevo.",
  },
  "staff.codeWrong": {
    en: "That is not the code that the app shows now. Check that your phone's clock is right, and try again.",
    es: "Ese no es el código que muestra la aplicación. Revisa que la hora de tu teléfono sea correcta e inténtalo de nuevo.",
  },
  "staff.invitationInvalid": {
    en: "This invitation has been used, replaced or has expired. Ask an admin for a new one.",
    es: "Esta invitación ya se usó, se reemplazó o venció. Pide una nueva a un administrador.",
  },
  "staff.emailTaken": {
    en: "That address already has a staff account. Reset its sign-in to invite it again.",
    es: "Esa dirección ya tiene una cuenta de personal. Restablece su acceso para invitarla de nuevo.",
  },
  "staff.ownAccount": {
    en: "You cannot do this to your own account. Ask another admin.",
    es: "No puedes hacer esto con tu propia cuenta. Pídeselo a otro administrador.",
  },
  "staff.disabled": {
    en: "This staff account is closed. Reopen it first.",
    es: "Esta cuenta de personal está cerrada. Reábrela primero.",
  },
} satisfies RefusalCatalogue;
