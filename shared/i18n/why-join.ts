import { counted } from "./plural.ts";

const en = {
  title: "Get more from every ticket",
  earn: {
    title: "Earn on every ticket",
    body: (points: number) => `${counted(points, "point")} for each $1, win or lose.`,
  },
  redeem: { title: "Choose your rewards", body: "Turn points into coupons, gifts and games." },
  chance: { title: "Take a second chance", body: "Eligible tickets go into drawings that anyone can check." },
};

const es: typeof en = {
  title: "Saca más de cada boleto",
  earn: {
    title: "Suma con cada boleto",
    body: (points) => `${counted(points, "punto")} por cada $1, ganes o no.`,
  },
  redeem: { title: "Elige tus recompensas", body: "Convierte tus puntos en cupones, regalos y juegos." },
  chance: {
    title: "Ten otra oportunidad",
    body: "Los boletos elegibles entran en sorteos que cualquiera puede comprobar.",
  },
};

export const whyJoinText = { en, es };
