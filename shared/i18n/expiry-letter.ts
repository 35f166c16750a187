import { counted } from "./plural.ts";

const en = {
  subject: (points: string, day: string) => `${counted(points, "point")} will expire after ${day}`,
  body: (points: string, day: string) =>
    `You have until the end of ${day} to spend ${counted(points, "point")}. Your oldest points are always spent first.`,
  action: "See rewards",
};

const es: typeof en = {
  subject: (points, day) => `Tienes ${counted(points, "punto")} con vencimiento el ${day}`,
  body: (points, day) =>
    `Tienes hasta el final del ${day} para usar ${counted(points, "punto")}. Tus puntos más antiguos siempre se usan primero.`,
  action: "Ver recompensas",
};

export const expiryLetter = { en, es };
