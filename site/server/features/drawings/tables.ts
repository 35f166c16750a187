import type { ColumnType, Generated, Selectable } from "kysely";
import type { Commitment } from "#shared/contracts/drawing-proof.ts";
import type { AwardStatus } from "#shared/contracts/drawings.ts";
import type { Prize, PromotionRecord } from "#shared/contracts/promotion-records.ts";
import type { Localised } from "#shared/i18n/language.ts";
import type { Address } from "#shared/rules/address.ts";

interface PromotionTable extends Omit<PromotionRecord, "prizes"> {
  id: Generated<number>;
  /** Written as text, since the driver would send an array as one of PostgreSQL's. */
  prizes: ColumnType<Prize[], string, string>;
  rulesVersion: Generated<number>;
}

interface DrawingTable {
  id: Generated<number>;
  promotionId: number;
  number: number;
  opensAt: Date;
  closesAt: Date;
  drawsAt: Date;
  /** When it stopped taking entries. */
  closedAt: Date | null;
  commitment: Commitment | null;
  beaconKey: string | null;
  entryCount: number | null;
  entrantCount: number | null;
  drawnAt: Date | null;
  signature: string | null;
  picks: string[] | null;
  /** The driver reads these as text. */
  pickedPlayerIds: ColumnType<string[] | null, never, number[]>;
}

interface AwardTable {
  id: Generated<number>;
  drawingId: number;
  place: number;
  pick: number;
  playerId: number;
  prizeName: Localised;
  valueCents: number;
  awardedAt: Date;
  claimBy: Date;
  status: AwardStatus;
  dueAt: Date | null;
  claimedAt: Date | null;
  address: Address | null;
  publicName: string | null;
  /** Each with the flags that the win had when it was made. */
  checks: Generated<Record<string, { by: string; at: string; note: string; flags: string[] }>>;
  approvers: Generated<string[]>;
  endedAt: Date | null;
  endedBy: string | null;
  reason: string | null;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    promotions: PromotionTable;
    promotionVersions: { promotionId: number; version: number; terms: object; publishedAt: Date };
    drawings: DrawingTable;
    drawingEntries: {
      playerId: number;
      drawingId: number;
      count: number;
      sourceKey: string;
      enteredAt: Date;
      disputed: Generated<boolean>;
    };
    awards: AwardTable;
  }
}

export type Promotion = Selectable<PromotionTable>;
export type Drawing = Selectable<DrawingTable>;
export type Award = Selectable<AwardTable>;
