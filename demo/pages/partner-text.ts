const en = {
  title: "Mesa Market · Lottery corner",
  sample: "A sample partner's site. Mesa Market is invented.",
  tour: "Back to the tour",
  navigation: { lottery: "Lottery corner", deals: "This week", visit: "Visit us" },
  otherLanguage: { code: "es", name: "Español" },
  headline: "Don't toss that ticket.",
  intro:
    "Bought a Saguaro Lottery ticket with your morning coffee? Enter it right here for Players Club points and a second chance at prizes.",
  storefront: "The Mesa Market store on Ocotillo Road",
  dealsTitle: "Fresh this week",
  deals: [
    { art: "coffee", name: "Sunrise roast", detail: "Any size, before 9 a.m.", price: "$1.49" },
    { art: "citrus", name: "Valley citrus", detail: "Oranges and grapefruit, 4 lb bag", price: "$3.99" },
    { art: "tamales", name: "Green corn tamales", detail: "Made here daily, half dozen", price: "$9.50" },
  ],
  hours: "100 Ocotillo Road · Open every day, 5 a.m. to midnight",
};

const es: typeof en = {
  title: "Mesa Market · Rincón de la lotería",
  sample: "El sitio de un socio de muestra. Mesa Market es inventado.",
  tour: "Volver al recorrido",
  navigation: { lottery: "Lotería", deals: "Esta semana", visit: "Visítanos" },
  otherLanguage: { code: "en", name: "English" },
  headline: "No tires ese boleto.",
  intro:
    "¿Compraste un boleto de Saguaro Lottery con tu café? Ingrésalo aquí mismo para ganar puntos del club y una segunda oportunidad de premio.",
  storefront: "La tienda Mesa Market de Ocotillo Road",
  dealsTitle: "Lo fresco de la semana",
  deals: [
    { art: "coffee", name: "Café del amanecer", detail: "Cualquier tamaño, antes de las 9 a. m.", price: "$1.49" },
    { art: "citrus", name: "Cítricos del valle", detail: "Naranjas y toronjas, bolsa de 4 lb", price: "$3.99" },
    { art: "tamales", name: "Tamales de elote", detail: "Hechos aquí a diario, media docena", price: "$9.50" },
  ],
  hours: "100 Ocotillo Road · Abierto todos los días, de 5 a. m. a medianoche",
};

export const partnerText = { en, es };
