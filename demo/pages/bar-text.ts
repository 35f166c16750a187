const en = {
  title: "The Copper Spur · Bar and grill",
  sample: "A sample retailer's site. The Copper Spur is invented, and has no account with the club.",
  tour: "Back to the tour",
  television: "The bar's television",
  otherLanguage: { code: "es", name: "Español" },
  headline: "Cold drinks. Hot numbers.",
  intro:
    "Buy a Quick Draw ticket at the bar, and watch the balls drop from your seat. There's a draw every four minutes.",
  menuTitle: "From the kitchen",
  menu: [
    { name: "Sonoran dog", detail: "Bacon, pinto beans, jalapeño salsa", price: "$8" },
    { name: "Green chile burger", detail: "Roasted chiles, pepper jack, fries", price: "$14" },
    { name: "Cheese crisp", detail: "A tortilla as wide as the table", price: "$9" },
    { name: "Mesquite wings", detail: "Ten, with prickly pear glaze", price: "$13" },
    { name: "Carne asada tacos", detail: "Three, on flour tortillas", price: "$12" },
    { name: "Fry bread and honey", detail: "Made to order", price: "$6" },
  ],
  weekTitle: "This week",
  week: [
    { name: "Trivia night", detail: "Teams of up to six", price: "Tue" },
    { name: "Open mic", detail: "Sign up by 7 p.m.", price: "Thu" },
    { name: "Two-step lessons", detail: "No partner needed", price: "Fri" },
    { name: "Live band", detail: "On the patio, no cover", price: "Sat" },
  ],
  lateTitle: "After dark",
  late: "Night Owl Keno runs from 6 p.m. until last call.",
  hours: "42 Smelter Street · Open every day, 11 a.m. to 2 a.m.",
};

const es: typeof en = {
  title: "The Copper Spur · Bar y parrilla",
  sample: "El sitio de un comercio de muestra. The Copper Spur es inventado y no tiene cuenta en el club.",
  tour: "Volver al recorrido",
  television: "El televisor del bar",
  otherLanguage: { code: "en", name: "English" },
  headline: "Bebidas frías. Números calientes.",
  intro:
    "Compra un boleto de Quick Draw en la barra y mira caer las bolas desde tu mesa. Hay sorteo cada cuatro minutos.",
  menuTitle: "De la cocina",
  menu: [
    { name: "Hot dog sonorense", detail: "Tocino, frijoles y salsa de jalapeño", price: "$8" },
    { name: "Hamburguesa con chile verde", detail: "Chiles asados, queso y papas", price: "$14" },
    { name: "Tostada de queso", detail: "Una tortilla del tamaño de la mesa", price: "$9" },
    { name: "Alitas al mezquite", detail: "Diez, con glaseado de tuna", price: "$13" },
    { name: "Tacos de carne asada", detail: "Tres, en tortilla de harina", price: "$12" },
    { name: "Pan frito con miel", detail: "Hecho al momento", price: "$6" },
  ],
  weekTitle: "Esta semana",
  week: [
    { name: "Noche de trivia", detail: "Equipos de hasta seis", price: "Mar" },
    { name: "Micrófono abierto", detail: "Anótate antes de las 7 p. m.", price: "Jue" },
    { name: "Clases de baile", detail: "No necesitas pareja", price: "Vie" },
    { name: "Música en vivo", detail: "En el patio, entrada libre", price: "Sáb" },
  ],
  lateTitle: "De noche",
  late: "Night Owl Keno se juega desde las 6 p. m. hasta el cierre.",
  hours: "42 Smelter Street · Abierto todos los días, de 11 a. m. a 2 a. m.",
};

export const barText = { en, es };
