import type { RewardDraft } from "#shared/contracts/reward-draft.ts";
import type { Payout } from "#shared/rules/pay-table.ts";

export interface SampleReward
  extends Pick<RewardDraft, "title" | "summary" | "description" | "cost" | "cap" | "featured"> {
  art: string;
  gives:
    | { type: "DRAW"; promotionArt: string; entriesEach: number }
    | { type: "COUPON"; couponDays: number }
    | { type: "EXTERNAL"; codePrefix: string; url: string }
    | { type: "GAMEPLAY"; payTable: Payout[] }
    | { type: "STANDARD" };
  stock?: number;
  endsInDays?: number;
}

const weighted = (...rows: [amount: number, weight: number][]): Payout[] =>
  rows.map(([amount, weight]) => ({ amount, weight }));

const DRAWING = {
  en: "Your entries join the ones that your tickets have earned, in the drawing that is open now.\n\n- Every entry has the same chance.\n- We tell winners by email, and here in the club.",
  es: "Tus participaciones se suman a las que ganaron tus boletos, en el sorteo que está abierto.\n\n- Todas tienen la misma probabilidad.\n- Avisamos a los ganadores por correo y aquí en el club.",
};
const AT_THE_REGISTER = {
  en: "1. Redeem, and your barcode appears at once.\n2. Show it on your phone at the register.\n3. The cashier scans it, and it is yours.\n\nA coupon works once, and has no cash value.",
  es: "1. Canjea, y tu código de barras aparece al instante.\n2. Muéstralo en tu teléfono en la caja.\n3. Lo escanean y listo.\n\nUn cupón sirve una vez y no tiene valor en efectivo.",
};
const WITH_A_PARTNER = {
  en: "You get a code of your own, and a link to our partner's booking page. Enter the code when you pay.\n\nDates are subject to the partner's availability.",
  es: "Recibes un código propio y un enlace a la página de reservas de nuestro socio. Escribe el código al pagar.\n\nLas fechas dependen de la disponibilidad del socio.",
};
const SCRATCHING = {
  en: "Scratch nine squares, and match three symbols to win their prize.\n\nThe result is drawn when you redeem, so how you scratch makes no difference. If you leave halfway, you keep any prize.",
  es: "Raspa nueve casillas y junta tres símbolos iguales para ganar su premio.\n\nEl resultado se sortea al canjear, así que no importa cómo raspes. Si sales a la mitad, conservas el premio.",
};
const BY_POST = {
  en: "Made for club members, and not sold in stores.\n\nShipping is free. Please allow **two to three weeks**, and check the address in your profile before you redeem.",
  es: "Hecho para los miembros del club; no se vende en tiendas.\n\nEl envío es gratis y tarda **de dos a tres semanas**. Revisa el domicilio de tu perfil antes de canjear.",
};

export const SAMPLE_REWARDS: SampleReward[] = [
  {
    art: "desert-dream",
    title: { en: "Desert Dream entry", es: "Participación Sueño del Desierto" },
    summary: { en: "One more chance at this month's $10,000.", es: "Otra oportunidad de ganar los $10,000 del mes." },
    description: DRAWING,
    gives: { type: "DRAW", promotionArt: "desert-dream", entriesEach: 1 },
    cost: 50,
    featured: true,
  },
  {
    art: "road-trip",
    title: { en: "Road Trip five-pack", es: "Cinco para la Ruta" },
    summary: { en: "Five entries for a week in a camper van.", es: "Cinco participaciones por una semana en cámper." },
    description: DRAWING,
    gives: { type: "DRAW", promotionArt: "road-trip", entriesEach: 5 },
    cost: 200,
  },
  {
    art: "free-scratcher",
    title: { en: "Free $2 Scratcher", es: "Raspadito de $2 gratis" },
    summary: {
      en: "Any $2 Scratchers ticket, at any retailer.",
      es: "Cualquier raspadito de $2, en cualquier tienda.",
    },
    description: AT_THE_REGISTER,
    gives: { type: "COUPON", couponDays: 30 },
    cost: 400,
    cap: { count: 3, period: "day" },
  },
  {
    art: "coffee",
    title: { en: "Sunrise coffee", es: "Café del amanecer" },
    summary: { en: "Any size of fresh coffee at Mesa Market.", es: "Un café de cualquier tamaño en Mesa Market." },
    description: AT_THE_REGISTER,
    gives: { type: "COUPON", couponDays: 14 },
    cost: 250,
    stock: 500,
    endsInDays: 5,
  },
  {
    art: "tacos",
    title: { en: "Taco lunch", es: "Almuerzo de tacos" },
    summary: { en: "Two street tacos from the Mesa Market grill.", es: "Dos tacos de la parrilla de Mesa Market." },
    description: AT_THE_REGISTER,
    gives: { type: "COUPON", couponDays: 14 },
    cost: 700,
    stock: 0,
  },
  {
    art: "drive-in",
    title: { en: "Drive-in movie night", es: "Noche de autocinema" },
    summary: { en: "One carload at the Coyote Moon Drive-In.", es: "Entrada para un auto al autocinema Coyote Moon." },
    description: WITH_A_PARTNER,
    gives: { type: "EXTERNAL", codePrefix: "MOON", url: "https://drive-in.example/tickets" },
    cost: 1500,
    stock: 200,
    cap: { count: 2, period: "month" },
  },
  {
    art: "balloon",
    title: { en: "$50 off a balloon ride", es: "$50 menos en un vuelo en globo" },
    summary: { en: "See the desert wake up, with Mesa Skies.", es: "Mira despertar el desierto con Mesa Skies." },
    description: WITH_A_PARTNER,
    gives: { type: "EXTERNAL", codePrefix: "SKY", url: "https://balloons.example/book" },
    cost: 4000,
    stock: 40,
  },
  {
    art: "sunset-scratch",
    title: { en: "Sunset Scratch", es: "Raspadito del Atardecer" },
    summary: { en: "Match three to win up to 2,500 points.", es: "Junta tres y gana hasta 2,500 puntos." },
    description: SCRATCHING,
    gives: { type: "GAMEPLAY", payTable: weighted([2500, 1], [500, 10], [200, 25], [100, 40], [50, 30], [0, 94]) },
    cost: 100,
    featured: true,
    cap: { count: 10, period: "day" },
  },
  {
    art: "turquoise-scratch",
    title: { en: "Turquoise Scratch", es: "Raspadito Turquesa" },
    summary: { en: "Every card wins, up to 10,000 points.", es: "Todas las tarjetas ganan, hasta 10,000 puntos." },
    description: SCRATCHING,
    gives: {
      type: "GAMEPLAY",
      payTable: weighted([10_000, 1], [2000, 8], [1000, 20], [500, 40], [250, 50], [100, 81]),
    },
    cost: 500,
    cap: { count: 3, period: "day" },
  },
  {
    art: "tumbler",
    title: { en: "Saguaro tumbler", es: "Vaso térmico Saguaro" },
    summary: {
      en: "24 oz of steel that keeps ice all afternoon.",
      es: "24 oz de acero que conservan el hielo toda la tarde.",
    },
    description: BY_POST,
    gives: { type: "STANDARD" },
    cost: 1200,
    stock: 150,
    featured: true,
  },
  {
    art: "cap",
    title: { en: "Trail cap", es: "Gorra de sendero" },
    summary: {
      en: "Washed cotton, with a stitched sunset patch.",
      es: "Algodón lavado, con un parche de atardecer bordado.",
    },
    description: BY_POST,
    gives: { type: "STANDARD" },
    cost: 3000,
    stock: 12,
    cap: { count: 1, period: "ever" },
  },
  {
    art: "cooler",
    title: { en: "Canyon cooler", es: "Hielera del cañón" },
    summary: { en: "Room for 24 cans and a day at the lake.", es: "Caben 24 latas y un día entero en el lago." },
    description: BY_POST,
    gives: { type: "STANDARD" },
    cost: 9000,
    stock: 30,
  },
];
