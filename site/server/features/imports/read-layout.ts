import type { Club } from "#server/platform/club.ts";
import { ImportError } from "#server/platform/csv/faults.ts";
import { checkIsCsv, likeliestHeader, MAX_ROWS_ABOVE_HEADER } from "#server/platform/csv/header.ts";
import { type Row, readRows } from "#server/platform/csv/read-rows.ts";
import { type ImportLayout, MAX_MAPPED_COLUMNS, type Mapping } from "#shared/contracts/imports.ts";
import type { ImportKind } from "#shared/rules/import-kinds.ts";
import { layoutFromHeader, RESULT_ROLES } from "../results/index.ts";
import { importers } from "./importers.ts";
import type { ImportRow } from "./imports.ts";
import { faultsOf } from "./run-import.ts";
import { readFile } from "./stored-file.ts";

const EXAMPLE_ROWS = 3;
const LONGEST_CELL_SHOWN = 80;

export function fieldsOf(kind: ImportKind): ImportLayout["fields"] {
  if (kind === "results") return RESULT_ROLES.map((key) => ({ key, isRequired: false }));
  return Object.entries(importers[kind].columns ?? {}).map(([key, { required }]) => ({
    key,
    isRequired: Boolean(required),
  }));
}

async function openingRows(input: AsyncIterable<Buffer>): Promise<Row[]> {
  const wanted = MAX_ROWS_ABOVE_HEADER + EXAMPLE_ROWS;
  let rows: Row[] = [];
  for await (const batch of readRows(input)) {
    rows = rows.concat(batch);
    if (rows.length >= wanted) break;
  }
  checkIsCsv(rows);
  return rows.slice(0, wanted);
}

function resultsMapping(rows: Row[]): Mapping | null {
  try {
    const { header, columns } = layoutFromHeader(rows.slice(0, MAX_ROWS_ABOVE_HEADER + 1));
    const roles = (header?.cells ?? []).map((_, at) => columns.find(({ place }) => place === at)?.role ?? null);
    return { headerLine: header?.line ?? 0, columns: roles };
  } catch (error) {
    if (error instanceof ImportError) return null;
    throw error;
  }
}

/** What the importer would make of the headings by itself. */
function suggestedMapping(kind: ImportKind, rows: Row[]): Mapping | null {
  const { columns } = importers[kind];
  if (!columns) return resultsMapping(rows);
  const { row, keys } = likeliestHeader(rows, columns);
  return keys.some(Boolean) ? { headerLine: row.line, columns: keys.map((key) => key ?? null) } : null;
}

export async function readLayout(club: Club, row: ImportRow): Promise<ImportLayout> {
  const bare = { fields: fieldsOf(row.kind), rows: [], suggested: null, faults: [] };
  if (bare.fields.length === 0) return bare;
  try {
    const rows = await openingRows(readFile(club, row));
    const shown = rows.map(({ line, cells }) => ({
      line,
      cells: cells.slice(0, MAX_MAPPED_COLUMNS).map((cell) => cell.slice(0, LONGEST_CELL_SHOWN)),
    }));
    return { ...bare, rows: shown, suggested: suggestedMapping(row.kind, rows) };
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    return { ...bare, faults: faultsOf(club, error) };
  }
}
