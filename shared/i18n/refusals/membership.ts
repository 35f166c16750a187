import type { RefusalCatalogue } from "./sentences.ts";

export const membershipRefusals = {
  "signIn.held": {
    en: "Our staff are reviewing your registration. We will email you when you can sign in.",
    es: "Nuestro personal está revisando tu registro. Te escribiremos cuando puedas iniciar sesión.",
  },
  "registration.invalidInviteCode": {
    en: "This invite code is not valid. Check it, or leave it empty.",
    es: "Este código de invitación no es válido. Revísalo o déjalo vacío.",
  },
  "person.tooYoung": {
    en: ({ limit }) => `User must be ${limit} or older`,
    es: ({ limit }) => `Debes tener ${limit} años o más`,
  },
  "registration.detailsRequired": {
    en: "Give your mobile phone and gender to register.",
    es: "Indica tu teléfono celular y tu género para registrarte.",
  },
  "password.weak": {
    en: ({ limit }) =>
      `Enter valid password: 8 to ${limit} characters, with upper and lower case, a number and a symbol.`,
    es: ({ limit }) =>
      `Escribe una contraseña válida: de 8 a ${limit} caracteres, con mayúscula, minúscula, número y símbolo.`,
  },
  "password.common": {
    en: "This password is too common, and so easy to guess. Choose another.",
    es: "Esta contraseña es muy común y fácil de adivinar. Elige otra.",
  },
  "password.samePassword": {
    en: "Your new password must differ from your current one.",
    es: "La contraseña nueva debe ser distinta de la actual.",
  },
  "password.wrong": { en: "Invalid Password", es: "Contraseña incorrecta" },
  "email.same": {
    en: "Your new email address must differ from your current one.",
    es: "El correo nuevo debe ser distinto del actual.",
  },
  "key.otherAccount": {
    en: "This link is for another account. Sign out, then open it again.",
    es: "Este enlace es de otra cuenta. Cierra la sesión y vuelve a abrirlo.",
  },
  "consent.outdated": {
    en: "There is a newer version. Reload the page and read it first.",
    es: "Hay una versión más reciente. Vuelve a cargar la página y léela primero.",
  },
} satisfies RefusalCatalogue;
