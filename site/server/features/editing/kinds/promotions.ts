import { isDeepStrictEqual } from "node:util";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { RecordOf } from "#shared/contracts/records.ts";
import { SCRATCH_FRAME } from "#shared/contracts/reveals.ts";
import { addPromotion, changePromotion } from "../../drawings/index.ts";
import { addRevealGame, renameRevealGame, setPromotionReveal } from "../../reveals/index.ts";
import { addSweepstakes, changeSweepstakes, sweepstakesDrafts } from "../../sweepstakes/index.ts";
import { type Kind, standingByDays } from "../kind.ts";

async function checkRevealGame(club: Club, id: number | null): Promise<void> {
  if (id === null || (await club.db.selectFrom("revealGames").select("id").where("id", "=", id).executeTakeFirst()))
    return;
  refuse("request.invalid", { field: "revealGameId", detail: "There is no such game" });
}

export const promotions: Kind<RecordOf<"promotions">> = {
  async list(club) {
    const rows = await club.db
      .selectFrom("promotions")
      .leftJoin("promotionReveals", "promotionId", "id")
      .selectAll("promotions")
      .select("gameId as revealGameId")
      .where("kind", "<>", "tokens")
      .orderBy("id", "desc")
      .execute();
    return rows.map(({ id, rulesVersion: _, ...record }) => {
      const { name, imageUrl, kind, state, schedule, endsOn, prizes } = record;
      const standing = standingByDays(club, state, schedule.startsOn, endsOn);
      return {
        id,
        name,
        imageUrl,
        type: kind,
        topPrizeCents: prizes[0]?.valueCents,
        ...standing,
        record: record as RecordOf<"promotions">,
      };
    });
  },

  async add(club, { revealGameId, ...promotion }) {
    await checkRevealGame(club, revealGameId);
    const id = await addPromotion(club, promotion);
    await setPromotionReveal(club, id, revealGameId);
    return id;
  },

  async change(club, { id }, { revealGameId, ...promotion }) {
    await checkRevealGame(club, revealGameId);
    await changePromotion(club, id, promotion);
    await setPromotionReveal(club, id, revealGameId);
  },

  async rehearse(stage, { id, record }) {
    if (record.state === "draft") await changePromotion(stage, id, { state: "published" });
    const drawings = await stage.db
      .selectFrom("drawings")
      .select(["id", "closesAt"])
      .where("promotionId", "=", id)
      .orderBy("number")
      .execute();
    return `/promotion/${(drawings.find(({ closesAt }) => closesAt > stage.now()) ?? drawings.at(-1))?.id}`;
  },
};

export const sweepstakes: Kind<RecordOf<"sweepstakes">> = {
  list: async (club) =>
    (await sweepstakesDrafts(club)).map(({ id, draft: record }) => {
      const { title: name, imageUrl, cost, prizes, state, schedule, endsOn } = record;
      return {
        id,
        name,
        imageUrl,
        cost,
        topPrizeCents: prizes[0]?.valueCents,
        ...standingByDays(club, state, schedule.startsOn, endsOn),
        record,
      };
    }),
  add: addSweepstakes,
  change: (club, { id }, record) => changeSweepstakes(club, id, record),
  async rehearse(stage, { id, record }) {
    if (record.state === "draft") await changeSweepstakes(stage, id, { state: "published" });
    return `/lucky-lounge/reward/${id}`;
  },
};

export const revealGames: Kind<RecordOf<"reveal-games">> = {
  async list(club) {
    const rows = await club.db.selectFrom("revealGames").selectAll().orderBy("id", "desc").execute();
    // The arcade keeps its own pay tables here too, one for each wager.
    const isArcade = (frameUrl: string): boolean => frameUrl !== SCRATCH_FRAME && frameUrl.startsWith("/game-frames/");
    return rows
      .filter(({ frameUrl }) => !isArcade(frameUrl))
      .map(({ id, ...record }) => {
        const top = Math.max(...record.payTable.map(({ amount }) => amount));
        return { id, name: record.name, status: "live", [record.currency]: top, record };
      });
  },
  add: addRevealGame,

  /** Past reveals are replayed from its pay table. */
  change(club, { id, record: before }, record) {
    for (const field of ["frameUrl", "currency", "payTable"] as const) {
      if (!isDeepStrictEqual(before[field], record[field]))
        refuse("request.invalid", { field, detail: "Cannot change. Duplicate this record instead" });
    }
    return renameRevealGame(club, id, record.name);
  },
};
