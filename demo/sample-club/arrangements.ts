import { addCodeBatch } from "#server/features/activities/index.ts";
import { addTagType, changeTag } from "#server/features/games/index.ts";
import type { Club } from "#server/platform/club.ts";
import { TAGS } from "./catalogue/tags.ts";

const TAG_TYPES = [
  { name: { en: "Theme", es: "Tema" }, tags: [TAGS.animals, TAGS.classic, TAGS.landscapes, TAGS.treasure] },
  {
    name: { en: "Way to play", es: "Forma de jugar" },
    tags: [TAGS.daily, TAGS.extended, TAGS.jackpot, TAGS.multiplier],
  },
];

/** What sample staff have made in the console: types for the games' tags, and a batch of codes. */
export async function seedArrangements(club: Club): Promise<void> {
  if (await club.db.selectFrom("codeBatches").select("id").executeTakeFirst()) return;
  const stored = await club.db.selectFrom("tags").selectAll().execute();
  for (const [position, { name, tags }] of TAG_TYPES.entries()) {
    const typeId = await addTagType(club, { name, position });
    for (const tag of stored.filter((each) => tags.some(({ en }) => en === each.name.en))) {
      await changeTag(club, tag.id, { name: tag.name, typeId });
    }
  }
  const codes = { kind: "single", count: 500 } as const;
  await addCodeBatch(club, { name: "State fair flyers", points: 150, codes, activityId: null, expiresOn: null });
}
