import { ImportError, quoted } from "#server/platform/csv/faults.ts";
import { bareName, checkIsCsv } from "#server/platform/csv/header.ts";
import type { Row } from "#server/platform/csv/read-rows.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { isPartOfDay } from "./times.ts";

/** Over a heading without case, spaces or punctuation. */
const HEADINGS = {
  date: /^((draw|drawing|result)?date(ofdraw(ing)?)?(and)?(time)?|drawnat|fecha(delsorteo)?)$/,
  year: /^((draw)?year|año)$/,
  month: /^((draw)?month|mes)$/,
  day: /^((draw)?day|dayofmonth|día)$/,
  time: /^((draw|drawing)?(time|period|session)|draw(ing)?(type|name)|timeofday|(midday|mid|day)(evening|eve|night)|hora)$/,
  drawNumber: /^(draw(ing)?(number|id|no|num|nbr)?|(númerode)?sorteo)$/,
  number:
    /^((winning|white|main)?(ball|number(drawn)?|num|no|digit|pick|pos|position|wb|[bnd]|bola|número|)\d\d?|(ball|number|digit)(one|two|three|four|five|six)|(\d\d?(st|nd|rd|th)|first|second|third|fourth|fifth|sixth)(ball|number|digit)?)$/,
  numbers:
    /^((winning|main|white|drawn?|daily)?(numbers?|balls|digits|results?|combination)(drawn)?|números(ganadores)?)$/,
  bonus:
    /^(bonus(ball)?(number)?|(power|mega(millions)?|cash|lucky|star|money|millionaire|gold|red|life|hot|super)ball(number)?|mega(number)?|[pmclsb]b|bolaextra)$/,
  multiplier: /^((extra|bonus|powerplay)?multiplier|multiplicador|powerplay|pp|megaplier|allstarbonus|xtra)$/,
};

export type Role = keyof typeof HEADINGS;
export const ROLES = Object.keys(HEADINGS) as Role[];
const PART_IN_HEADING = /^(morning|midday|evening|night)(?=.)|(?<=.)(morning|midday|evening|night)$/;
/** Longer than any real heading or date, and short enough for the patterns here to be quick. */
const MAX_CELL_LENGTH = 200;
const EXAMPLE = "--columns skip,month,day,year,number,number,number,number,number,bonus";

export interface Column {
  role: Role;
  place: number;
  /** For messages. */
  name: string;
  /** Where one row holds two draws, as under "Midday Numbers" and "Evening Numbers". */
  partOfDay?: string | undefined;
}

export interface Layout {
  columns: Column[];
  /** Absent where the operator has named the columns. */
  header?: Row;
  skipped: string[];
}

export const holdsNumbers = ({ role }: Column): boolean => role === "number" || role === "numbers";

export function roleOf(heading: string): Pick<Column, "role" | "partOfDay"> | undefined {
  if (heading.length > MAX_CELL_LENGTH) return undefined;
  const bare = bareName(heading.replace(/\(.*\)/, ""));
  const role = ROLES.find((each) => HEADINGS[each].test(bare));
  if (role) return { role };
  const partOfDay = PART_IN_HEADING.exec(bare)?.[0];
  const rest = partOfDay && ROLES.find((each) => HEADINGS[each].test(bare.replace(PART_IN_HEADING, "")));
  return rest ? { role: rest, partOfDay } : undefined;
}

function whatIsMissing(columns: Column[]): string | null {
  const has = (role: Role): boolean => columns.some((column) => column.role === role);
  if (!has("date") && !(has("year") && has("month") && has("day"))) return "the date";
  return columns.some(holdsNumbers) ? null : "the numbers";
}

/** "Draw" and "Draw Time" head a number in one state's file, a date in another's, and "Midday" in a third's. */
function settledRole(role: Role, sample: string, hasDate: boolean): Role {
  if ((role !== "drawNumber" && role !== "time") || sample.length > MAX_CELL_LENGTH) return role;
  if (!hasDate && /\d[/.-]\w+[/.-]\d|[a-z]{3}.* \d{4}/i.test(sample)) return "date";
  return isPartOfDay(sample) || /\d:\d/.test(sample) ? "time" : role;
}

/** A heading that was merged across a column for each ball is saved over the first, and leaves the others blank. */
function withSpannedColumns(column: Column, header: Row, firstRow: Row | undefined): Column[] {
  const holdsOneBall = (place: number): boolean => /^\d\d?$/.test(firstRow?.cells[place] ?? "");
  const spanned = [column];
  if (column.role !== "numbers" || !holdsOneBall(column.place)) return spanned;
  for (let place = column.place + 1; header.cells[place] === "" && holdsOneBall(place); place++) {
    spanned.push({ ...column, place });
  }
  return spanned;
}

function columnsUnder(header: Row, firstRow: Row | undefined): Column[] {
  const named = header.cells.flatMap((name, place) => {
    const meaning = roleOf(name);
    return meaning ? { ...meaning, name, place } : [];
  });
  const hasDate = named.some(({ role }) => role === "date");
  const hasList = named.some(({ role }) => role === "numbers");
  const hasSingles = named.filter(({ role }) => role === "number").length > 1;
  const seen = new Set<string>();
  return named
    .map((column) => ({ ...column, role: settledRole(column.role, firstRow?.cells[column.place] ?? "", hasDate) }))
    .filter(({ role, name, partOfDay }) => {
      // Beside a date, "Day" is the weekday. A repeated heading is a second draw's, or a sorted copy of the first.
      if (hasDate && (role === "year" || role === "month" || role === "day")) return false;
      if (hasList && role === (hasSingles ? "numbers" : "number")) return false;
      const key = `${partOfDay} ${role === "number" ? bareName(name) : role}`;
      return !seen.has(key) && seen.add(key);
    })
    .flatMap((column) => withSpannedColumns(column, header, firstRow));
}

/** The first of the file's opening rows that names a date and numbers. */
export function layoutFromHeader(rows: Row[]): Layout {
  checkIsCsv(rows);
  const candidates = rows.map((header, place) => ({ header, columns: columnsUnder(header, rows[place + 1]) }));
  const found = candidates.find(({ columns }) => !whatIsMissing(columns));
  if (found) {
    const isRead = (place: number): boolean => found.columns.some((column) => column.place === place);
    return { ...found, skipped: found.header.cells.filter((cell, place) => cell && !isRead(place)) };
  }
  const worded = candidates.find(({ columns }) => columns.some(({ role }) => role !== "number"));
  const cause = worded
    ? `no heading names ${whatIsMissing(worded.columns)}. The header has ${worded.header.cells.slice(0, 12).map(quoted).join(", ")}.`
    : "there is no header that names the date and the numbers.";
  throw new ImportError([
    { line: worded?.header.line ?? 1, cause: `${cause} Say what each column holds, as in ${EXAMPLE}` },
  ]);
}

/** From `--columns`. */
export function layoutFromList(list: string, rows: Row[]): Layout {
  const words = list.split(",").map((word) => word.trim());
  const columns = words.flatMap((word, place): Column[] => {
    const role = ROLES.find((each) => each.toLowerCase() === word.toLowerCase());
    if (role) return [{ role, place, name: `${place + 1} (${role})` }];
    if (word.toLowerCase() === "skip") return [];
    throw new OperatorError(`--columns: ${quoted(word)} is not one of skip, ${ROLES.join(", ")}.`);
  });
  const twice = columns.find(
    (column) => !holdsNumbers(column) && columns.find(({ role }) => role === column.role) !== column,
  );
  if (twice) throw new OperatorError(`--columns names ${twice.role} twice.`);
  const missing = whatIsMissing(columns);
  if (missing) throw new OperatorError(`--columns does not name ${missing}. For example: ${EXAMPLE}`);

  checkIsCsv(rows);
  const width = Math.max(...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  const places = Array.from({ length: width }, (_, place) => place);
  return { columns, skipped: places.slice(words.length).map((place) => `column ${place + 1}`) };
}
