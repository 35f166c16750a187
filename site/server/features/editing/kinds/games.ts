import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { RecordOf } from "#shared/contracts/records.ts";
import { gamePath } from "#shared/rules/game-types.ts";
import {
  addTag,
  addTagType,
  catalogue,
  changeTag,
  changeTagType,
  saveGames,
  strandsTickets,
} from "../../games/index.ts";
import { NO_SETUP, saveDrawSetup } from "../../results/index.ts";
import { type Kind, newestFirst, standingByDays } from "../kind.ts";

type GameRecord = RecordOf<"games">;

const storedTags = (club: Club): Promise<(RecordOf<"tags"> & { id: number })[]> =>
  club.db.selectFrom("tags").selectAll().execute();

async function saveGame(club: Club, { number: id, state, tagIds, ...rest }: GameRecord): Promise<number> {
  const names = new Map((await storedTags(club)).map(({ id, name }) => [id, name]));
  const tags = [...new Set(tagIds)].map(
    (tagId) => names.get(tagId) ?? refuse("request.invalid", { field: "tagIds", detail: "No longer exists" }),
  );
  const { rules, schedule, layout, ...game } = { ...NO_SETUP, ...rest };
  await saveGames(club, [{ ...game, id, tags, active: state === "published" }]);
  if ("rules" in rest) await saveDrawSetup(club, id, { rules, schedule, layout });
  return id;
}

export const games: Kind<GameRecord> = {
  async list(club) {
    const [stored, setupRows, tags] = await Promise.all([
      club.db.selectFrom("games").selectAll().execute(),
      club.db.selectFrom("drawSetups").select(["gameId", "rules", "schedule", "layout"]).execute(),
      storedTags(club),
    ]);
    const setups = new Map(setupRows.map(({ gameId, ...setup }) => [gameId, setup]));
    const tagIdOf = new Map(tags.map(({ id, name }) => [name.en, id]));
    const items = stored.map(({ id, active, tags, resultsMonths, ...game }) => {
      const { type, name, imageUrl, priceCents } = game;
      const draws = (type === "draw" || type === "quickDraw") && { resultsMonths, ...(setups.get(id) ?? NO_SETUP) };
      const state = active ? "published" : "draft";
      const record = { ...game, ...draws, number: id, state, tagIds: tags.flatMap(({ en }) => tagIdOf.get(en) ?? []) };
      const standing = standingByDays(club, state, game.salesStartOn ?? game.startsOn, game.salesEndOn ?? game.endsOn);
      return { id, type, name, imageUrl, priceCents, ...standing, record: record as GameRecord };
    });
    return newestFirst(items);
  },

  async add(club, record) {
    const known = await club.db.selectFrom("games").select("id").where("id", "=", record.number).executeTakeFirst();
    if (known) refuse("request.invalid", { field: "number", detail: "Another game has this number" });
    return saveGame(club, record);
  },

  async change(club, { id }, record) {
    if (record.number !== id)
      refuse("request.invalid", { field: "number", detail: "Cannot change. Duplicate this record instead" });
    const before = await club.db.selectFrom("games").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
    if (await strandsTickets(club.db, before, { ...record, id })) {
      const field = (["type", "ticketLength", "validationLength"] as const).find(
        (name) => record[name] !== before[name],
      );
      refuse("request.invalid", { field, detail: "Would leave this game's tickets impossible to enter" });
    }
    return saveGame(club, record);
  },

  async rehearse(stage, { id, record, firstDay }) {
    const salesStartOn = firstDay && firstDay > stage.today() ? stage.today() : record.salesStartOn;
    await saveGames(stage, [{ id, type: record.type, name: record.name, active: true, salesStartOn }]);
    return gamePath({ id, type: record.type });
  },
};

export const tags: Kind<RecordOf<"tags">> = {
  async list(club) {
    const types = await club.db.selectFrom("tagTypes").selectAll().execute();
    const held = [...(await catalogue.get(club)).games.values()].flatMap((game) => game.tags);
    const uses = Map.groupBy(held, ({ en }) => en);
    return (await storedTags(club))
      .map(({ id, ...record }) => {
        const group = types.find((type) => type.id === record.typeId)?.name;
        return {
          id,
          name: record.name,
          status: "live" as const,
          group,
          count: uses.get(record.name.en)?.length ?? 0,
          record,
        };
      })
      .sort((first, second) => first.name.en.localeCompare(second.name.en));
  },
  add: addTag,
  change: (club, { id }, record) => changeTag(club, id, record),
  remove: (club, { id }) => changeTag(club, id, null),
};

export const tagTypes: Kind<RecordOf<"tag-types">> = {
  async list(club) {
    const types = await club.db.selectFrom("tagTypes").selectAll().orderBy("position").orderBy("id").execute();
    return types.map(({ id, ...record }) => ({ id, ...record, status: "live", record }));
  },
  add: addTagType,
  change: (club, { id }, record) => changeTagType(club, id, record),
  remove: (club, { id }) => changeTagType(club, id, null),
};
