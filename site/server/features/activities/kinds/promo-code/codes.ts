import type { Generated } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Hash } from "#server/platform/secrets.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { normalisePromoCode } from "#shared/rules/promo-code.ts";

export interface CodeTerms {
  /** Null for the activity's own. */
  points: number | null;
  /** How many players may use it. Null for any number. */
  maxUses: number | null;
  expiresOn: ClubDay | null;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    promoCodes: CodeTerms & { codeHash: Hash; activityId: number; uses: Generated<number> };
    promoCodeUses: { codeHash: Hash; playerId: number };
  }
}

export function promoCodeHash(club: Club, typed: string): Hash {
  return club.keyedHash("promo code", normalisePromoCode(typed));
}
