const en = {
  title: "Claim your free entry",
  intro: "One in each drawing, with the same chance as a paid entry. Your details must match",
  profile: "your profile",
  updates: "The club may send me updates about this entry and its drawing. This is not marketing.",
  terms: "I accept the official rules and the Lucky Lounge terms and conditions.",
  readRules: "Read the official rules",
  readTerms: "Read the terms",
  eligibility: (age: number) => `This account is my own, and I am ${age} or older.`,
  incomplete: "Fill in the fields marked * and check all three boxes to enter.",
  submit: "Submit free entry",
  back: "Back to the sweepstakes",
};

const es: typeof en = {
  title: "Pide tu participación gratis",
  intro: "Una en cada sorteo, con la misma probabilidad que una pagada. Tus datos deben coincidir con",
  profile: "tu perfil",
  updates: "El club puede enviarme avisos sobre esta participación y su sorteo. No es publicidad.",
  terms: "Acepto las reglas oficiales y los términos y condiciones de Lucky Lounge.",
  readRules: "Leer las reglas oficiales",
  readTerms: "Leer los términos",
  eligibility: (age) => `Esta cuenta es mía y tengo ${age} años o más.`,
  incomplete: "Llena los campos con * y marca las tres casillas para participar.",
  submit: "Enviar participación gratis",
  back: "Volver al sorteo",
};

export const freeEntryText = { en, es };
