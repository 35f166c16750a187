import type { Club } from "#server/platform/club.ts";
import type { ColumnSpec } from "#server/platform/csv/header.ts";
import type { ImportRequest, ImportSummary } from "#server/platform/csv/read-table.ts";
import type { ImportKind } from "#shared/rules/import-kinds.ts";
import { codeColumns, importCodes } from "../activities/index.ts";
import {
  gameColumns,
  importGames,
  importJackpots,
  importPrizes,
  jackpotColumns,
  prizeColumns,
} from "../games/index.ts";
import { importRegion } from "../location/index.ts";
import { exclusionColumns, importExclusions, importPlayers, memberColumns } from "../member-import/index.ts";
import { importResults, importRules, ruleColumns } from "../results/index.ts";
import { importTickets, ticketColumns } from "../tickets/index.ts";

interface AnyImport extends ImportRequest {
  replace?: boolean | undefined;
  sendMail?: boolean | undefined;
  game?: string | undefined;
  columns?: string | undefined;
}

interface Importer {
  load(club: Club, request: AnyImport): Promise<ImportSummary>;
  /** Of a kind whose file is a plain table. */
  columns?: Record<string, ColumnSpec>;
}

/** What both the command and the console import with. */
export const importers: Record<ImportKind, Importer> = {
  tickets: { load: importTickets, columns: ticketColumns },
  games: { load: importGames, columns: gameColumns },
  prizes: { load: importPrizes, columns: prizeColumns },
  jackpots: { load: importJackpots, columns: jackpotColumns },
  rules: { load: importRules, columns: ruleColumns },
  results: { load: importResults },
  players: { load: importPlayers, columns: memberColumns },
  exclusions: { load: importExclusions, columns: exclusionColumns },
  region: { load: importRegion },
  codes: { load: importCodes, columns: codeColumns },
};
