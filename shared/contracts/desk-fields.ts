import { z } from "zod";
import { SUSPICION_REASONS } from "../rules/suspicions.ts";
import { idInPath, listOf, paging } from "./fields.ts";
import { longText } from "./form-fields.ts";

export const byId = z.object({ id: idInPath });
export const onePage = z.object(paging);

/** Why a member of staff did something, in their own words. */
export const reason = longText(500).trim().min(1);

/** How a queue's row names its player. */
export const namedPlayer = { playerId: z.int(), playerName: z.string(), email: z.string() };

export const storedAddress = z.object({
  address1: z.string(),
  apartmentNumber: z.string().optional(),
  city: z.string(),
  state: z.string(),
  country: z.string(),
  zipCode: z.string(),
});

export const suspicion = z.object({ reason: z.enum(SUSPICION_REASONS), count: z.int(), outOf: z.int() });

export const DESK = { access: "staff", roles: ["support"] } as const;
/** An auditor may look too. */
export const DESK_READ = { access: "staff", roles: ["support", "auditor"] } as const;

/** A list that may be long, and is counted only some way past the page. */
export function queueOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; total: z.ZodInt; hasMore: z.ZodBoolean }> {
  return listOf(item).extend({ hasMore: z.boolean().describe("The count stopped short of the end.") });
}
