import { Faults } from "#server/platform/csv/faults.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { type NumberRules, rulesOn, whyNotDrawable } from "#shared/rules/draw-numbers.ts";
import { type ResultFault, whyNotStorable } from "../why-not-storable.ts";
import { type FileDraw, isOfDate } from "./draw-reader.ts";
import { type Era, findEras, MIN_ERA_DRAWS, readUnder } from "./eras.ts";
import { holdsNumbers } from "./layout.ts";

/** Another game's file also breaks the rules in many rows, but goes on doing so to its end. */
const MIN_DRAWS_SINCE = 50;
const GIVE_THE_RULES = "If the row is right, give the rules of its time with `import rules`.";
const NAME_THE_COLUMNS = "If another column holds the rest, name the columns with --columns.";
const DAYS_ARE_ESTIMATES =
  "These days are worked out from the draws, and may be a few draws off. `import rules` sets them exactly.";

const fits = (rules: NumberRules, draw: FileDraw): boolean => !whyNotDrawable(rules, readUnder(rules, draw));

/** The eras that the draws bear out. They are looked for only under rules that were given no first day. */
function earlierEras(oldestFirst: FileDraw[], history: readonly NumberRules[]): Era[] {
  const [known] = history;
  if (!known || known.from) return [];
  const draws = oldestFirst.filter(({ date }) => rulesOn(history, date) === known);
  if (draws.filter((draw) => !fits(known, draw)).length < 2) return [];

  const eras = findEras(draws, known).filter(
    ({ rules, start, end }) => rules !== known && end - start >= MIN_ERA_DRAWS,
  );
  const lastToNeedThem = ({ rules, start, end }: Era): number =>
    draws.findLastIndex((draw, place) => place >= start && place < end && !fits(known, draw) && fits(rules, draw));
  return oldestFirst.length - 1 - Math.max(...eras.map(lastToNeedThem)) >= MIN_DRAWS_SINCE ? eras : [];
}

function columnAtFault(
  { columns, numbers }: FileDraw,
  { field }: ResultFault,
  rules?: NumberRules,
): string | undefined {
  if (field === "date") return columns.find(isOfDate)?.name;
  const sources = columns.filter(holdsNumbers);
  if (field === "bonus") return (columns.find(({ role }) => role === "bonus") ?? sources.at(-1))?.name;
  const isStray = (number: number, place: number): boolean =>
    !rules || number < rules.min || number > rules.max || (!rules.repeats && numbers.indexOf(number) < place);
  return (sources[numbers.findIndex(isStray)] ?? sources[0])?.name;
}

function describeRules({ count, min, max, bonus }: NumberRules): string {
  return `${count} from ${min} to ${max}${bonus ? `, and a bonus from ${bonus.min} to ${bonus.max}` : ""}`;
}

/** Settles which number of each draw is its bonus, and throws the faults. Returns a sentence for each earlier era. */
export function checkDraws(draws: FileDraw[], history: readonly NumberRules[], today: ClubDay): string[] {
  const oldestFirst = draws.toSorted(
    (first, second) => Number(first.date > second.date) - Number(first.date < second.date),
  );
  const eras = earlierEras(oldestFirst, history);
  const found = new Map(
    eras.flatMap(({ rules, start, end }) => oldestFirst.slice(start, end).map((draw) => [draw, rules])),
  );

  const faults = new Faults();
  for (const draw of draws) {
    const earlier = found.get(draw);
    const rules = earlier ?? rulesOn(history, draw.date);
    if (rules) Object.assign(draw, readUnder(rules, draw));
    const fault = whyNotStorable(earlier ? [earlier] : history, draw, today);
    if (!fault) continue;
    const context = earlier ? ` The draws around it are ${describeRules(earlier)}.` : "";
    const isShort = rules && (draw.numbers.length < rules.count || (rules.bonus && draw.bonus === null));
    const cause = `${fault.cause}${context}${isShort ? ` ${NAME_THE_COLUMNS}` : ""}${fault.field === "date" && rules ? "" : ` ${GIVE_THE_RULES}`}`;
    faults.add({ line: draw.line, column: columnAtFault(draw, fault, rules), cause });
  }
  faults.throwIfAny();

  const notes = eras.map(
    ({ rules, start, end }) =>
      `From ${oldestFirst[start]?.date} to ${oldestFirst[end - 1]?.date}, ${end - start} draws follow earlier rules: ${describeRules(rules)}.`,
  );
  return notes.length > 0 ? [...notes, DAYS_ARE_ESTIMATES] : [];
}
