import { addReward } from "#server/features/rewards/index.ts";
import type { Club } from "#server/platform/club.ts";

export function makeReward(
  club: Club,
  { type, cost, stock }: { type: "STANDARD" | "COUPON"; cost: number; stock: number },
): Promise<number> {
  const content = {
    title: { en: "Sandbox reward", es: "Recompensa de prueba" },
    summary: { en: "Made by the sandbox, for testing.", es: "Creada por el entorno de pruebas." },
  };
  return addReward(club, { ...content, benefit: { type }, cost, state: "published" }, stock);
}
