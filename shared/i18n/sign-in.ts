import type { PartnerScope } from "../rules/partner-origin.ts";

const en = {
  title: "Sign in",
  welcome: "Welcome back. Your points are waiting.",
  rememberMe: "Remember me",
  submit: "Sign in",
  invalidEmail: "Invalid email format",
  reactivation: {
    ask: "Reactivate your account?",
    body: "You deactivated this account. We can email you a link that opens it again.",
    confirm: "Reactivate",
    sent: "Reactivation email sent",
    sentBody: (email: string) => `Open the link that we sent to ${email} within 30 minutes.`,
  },
  toContinue: (partner: string) => `to continue to ${partner}`,
  passwordStaysHere: (partner: string) => `${partner} never sees your password.`,
  asks: (partner: string) => `Use your club account at ${partner}?`,
  willBeAbleTo: (host: string) => `While you are signed in, ${host} can:`,
  scopes: {
    tickets: "Enter tickets for you",
    balances: "See your points and tokens",
    rewards: "Redeem rewards with your points",
    arcade: "Spend your tokens on Lucky Lounge games and sweepstakes",
    store: "Start token purchases for you",
  } satisfies Record<PartnerScope, string>,
  neverSees: "It never sees your name, email, address or password.",
  signedInAs: (email: string) => `Signed in as ${email}.`,
  notYou: "Not you?",
  allow: "Allow",
  cancel: "Cancel",
  returning: (partner: string) => `Taking you back to ${partner}…`,
  cannotContinue: "Sign-in cannot continue",
};

const es: typeof en = {
  title: "Iniciar sesión",
  welcome: "Qué gusto verte. Tus puntos te esperan.",
  rememberMe: "Recordarme",
  submit: "Iniciar sesión",
  invalidEmail: "El formato del correo no es válido",
  reactivation: {
    ask: "¿Reactivar tu cuenta?",
    body: "Desactivaste esta cuenta. Podemos enviarte un enlace para volver a abrirla.",
    confirm: "Reactivar",
    sent: "Correo de reactivación enviado",
    sentBody: (email) => `Abre el enlace que enviamos a ${email} en los próximos 30 minutos.`,
  },
  toContinue: (partner) => `para continuar en ${partner}`,
  passwordStaysHere: (partner) => `${partner} nunca ve tu contraseña.`,
  asks: (partner) => `¿Usar tu cuenta del club en ${partner}?`,
  willBeAbleTo: (host) => `Mientras tengas la sesión abierta, ${host} podrá:`,
  scopes: {
    tickets: "Ingresar boletos por ti",
    balances: "Ver tus puntos y fichas",
    rewards: "Canjear recompensas con tus puntos",
    arcade: "Gastar tus fichas en juegos y sorteos de Lucky Lounge",
    store: "Iniciar compras de fichas por ti",
  },
  neverSees: "Nunca ve tu nombre, correo, dirección ni contraseña.",
  signedInAs: (email) => `Sesión iniciada como ${email}.`,
  notYou: "¿No eres tú?",
  allow: "Permitir",
  cancel: "Cancelar",
  returning: (partner) => `Volviendo a ${partner}…`,
  cannotContinue: "No se puede continuar",
};

export const signInText = { en, es };
