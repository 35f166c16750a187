import { z } from "zod";
import { TOP_MULTIPLIER } from "../rules/arcade/game.ts";
import { ARCADE_GAMES } from "../rules/arcade/index.ts";
import { OWN_FRAMES } from "../rules/game-messages.ts";
import { type Payout, totalWeight } from "../rules/pay-table.ts";
import { localPath, wording } from "./fields.ts";
import { image } from "./form-fields.ts";

const paidOut = (table: Payout[]): number => table.reduce((sum, { amount, weight }) => sum + amount * weight, 0);
export const areDistinct = (values: unknown[]): boolean => new Set(values).size === values.length;

/** The lounge's pages promise one return and one top prize, so a vendor's table must keep them. */
const vendorGame = z.strictObject({
  id: z.string().regex(/^[A-Z0-9_]{1,30}$/, "Must be capitals, digits and underscores"),
  name: wording(60),
  summary: wording(200),
  howToPlay: wording(1000),
  imageUrl: image,
  frameUrl: localPath.refine((path) => !path.startsWith(OWN_FRAMES), `Must not be under ${OWN_FRAMES}`),
  payTable: z
    .array(z.strictObject({ amount: z.int().min(0).max(TOP_MULTIPLIER), weight: z.int().min(1).max(1e9) }))
    .max(100)
    .refine((table) => areDistinct(table.map(({ amount }) => amount)), "Each amount may appear once")
    .refine(
      (table) => table.some(({ amount }) => amount === TOP_MULTIPLIER),
      `The top amount must be ${TOP_MULTIPLIER}`,
    )
    .refine((table) => 10 * paidOut(table) === 9 * totalWeight(table), "Must return exactly 90%"),
});
export type VendorGame = z.output<typeof vendorGame>;

export const vendorGames = z
  .array(vendorGame)
  .max(50)
  .refine((games) => areDistinct([...ARCADE_GAMES, ...games].map(({ id }) => id)), "Each game needs an id of its own")
  .refine((games) => areDistinct(games.map(({ frameUrl }) => frameUrl)), "Each game needs a frame of its own");
