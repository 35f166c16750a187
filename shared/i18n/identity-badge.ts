const en = {
  verified: "Verified",
  notVerified: "Not verified",
  why: "Verify your identity once to redeem rewards, enter sweepstakes and buy tokens.",
  verify: "Verify",
};

const es: typeof en = {
  verified: "Identidad verificada",
  notVerified: "Sin verificar",
  why: "Verifica tu identidad una vez para canjear recompensas, participar en sorteos y comprar fichas.",
  verify: "Verificar",
};

export const badgeText = { en, es };
