import type { ColumnType, Generated, Selectable } from "kysely";
import type { Tables } from "#server/platform/database/tables.ts";
import type { DrawResult, DrawSetup } from "#shared/contracts/results.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";

/** node-postgres would write an array as PostgreSQL's own kind, so it is written as text. */
type JsonList<List> = ColumnType<List, string | undefined, string>;

/** A result as a feed or a file gives it. */
export interface NewResult {
  drawNumber: number | null;
  date: ClubDay;
  /** Null where only the day is known. */
  drawnAt: Date | null;
  numbers: number[];
  bonus: number | null;
  multiplier?: number | null;
  jackpotCents?: number | null;
  cashAmountCents?: number | null;
  gameUrl?: string | null;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    drawSetups: {
      gameId: number;
      rules: JsonList<DrawSetup["rules"]>;
      schedule: JsonList<DrawSetup["schedule"]>;
      layout: Generated<DrawSetup["layout"]>;
      revision: Generated<number>;
    };
    results: Required<NewResult> & {
      id: Generated<number>;
      gameId: number;
      revision: number;
      correctedAt: Date | null;
    };
    resultCorrections: {
      resultId: number;
      correctedAt: Date;
      numbersBefore: number[];
      bonusBefore: number | null;
      reason: string;
    };
  }
}

export type ResultRow = Selectable<Tables["results"]>;

export function resultOf(row: ResultRow): DrawResult {
  const { drawNumber, date, drawnAt, numbers, bonus, multiplier, jackpotCents, cashAmountCents, gameUrl } = row;
  return {
    drawNumber,
    date,
    drawnAt: drawnAt?.toISOString() ?? null,
    numbers,
    bonus,
    multiplier,
    jackpotCents,
    cashAmountCents,
    gameUrl,
    corrected: row.correctedAt !== null,
  };
}
