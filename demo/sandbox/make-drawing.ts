import { randomUUID } from "node:crypto";
import { entrySteps, insertPromotion } from "#server/features/drawings/index.ts";
import { createPlayers } from "#server/features/players/index.ts";
import type { Club } from "#server/platform/club.ts";
import { writeIn } from "#server/platform/database/guarded-write.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { SAMPLE_PROFILE, sampleEmail } from "../sample-club/players.ts";
import { clubAsOf, holdDrawing } from "./hold-drawing.ts";

const ABOUT = { en: "Made by the demo's sandbox.", es: "Creado por el entorno de pruebas de la demostración." };

/** A promotion of one day, two days ago, so that its round has come. Returns its drawing's id. */
export async function makeDrawing(
  club: Club,
  { entries, winners }: { entries: number[]; winners: number },
): Promise<number> {
  const then = clubAsOf(club, new Date(club.now().getTime() - 2 * DAY_MS));
  const drawingId = await club.transaction(async (trx) => {
    const promotionId = await insertPromotion(then, trx, {
      kind: "points",
      name: { en: "Sandbox drawing", es: "Sorteo de prueba" },
      description: ABOUT,
      rules: ABOUT,
      prizes: [{ name: { en: "Cash", es: "Efectivo" }, valueCents: 10_000, count: winners }],
      schedule: { startsOn: then.today(), repeats: "never" },
      endsOn: then.today(),
    });
    const drawing = trx.selectFrom("drawings").select("id").where("promotionId", "=", promotionId);
    const { id } = await drawing.executeTakeFirstOrThrow();
    const entrant = { ...SAMPLE_PROFILE, firstName: "Sandbox", lastName: "Entrant" };
    const entrants = entries.map(() => ({ ...entrant, email: sampleEmail(`entrant-${randomUUID()}`) }));
    const playerIds = await createPlayers(club, trx, entrants);
    await writeIn(
      trx,
      playerIds.flatMap((playerId, place) =>
        entrySteps(playerId, "sandbox", [{ drawingId: id, count: entries[place] ?? 0 }], then.now()),
      ),
    );
    return id;
  });
  await holdDrawing(club, drawingId);
  return drawingId;
}
