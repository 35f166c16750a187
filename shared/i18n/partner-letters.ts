const en = {
  approved: "Your site can now show the club's widgets",
  origins: (origins: string[]) => `We have registered:\n${origins.join("\n")}`,
  scopes: (scopes: string[]) => `Players who agree can use these on your site:\n${scopes.join("\n")}`,
  open: "Get your widget's code",
  declined: "About your application to be a partner",
  sorry: "Thank you for applying. We have not been able to register your site.",
};

const es: typeof en = {
  approved: "Tu sitio ya puede mostrar los widgets del club",
  origins: (origins) => `Registramos:\n${origins.join("\n")}`,
  scopes: (scopes) => `Los jugadores que acepten podrán usar en tu sitio:\n${scopes.join("\n")}`,
  open: "Obtener el código de tu widget",
  declined: "Sobre tu solicitud para ser socio",
  sorry: "Gracias por tu solicitud. No pudimos registrar tu sitio.",
};

export const partnerLetterText = { en, es };
