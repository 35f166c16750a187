import { counted } from "./plural.ts";

const en = {
  congratulations: "Congratulations!",
  earned: (points: string) => `You earned ${counted(points, "point")}!`,
  done: "Done",
};

const es: typeof en = {
  congratulations: "¡Felicidades!",
  earned: (points) => `¡Ganaste ${counted(points, "punto")}!`,
  done: "Listo",
};

export const pointsDialogText = { en, es };
