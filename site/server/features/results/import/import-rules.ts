import { isDeepStrictEqual } from "node:util";
import type { Club } from "#server/platform/club.ts";
import { dayCell, integerCell, yesNoCell } from "#server/platform/csv/cells.ts";
import { BadValue } from "#server/platform/csv/faults.ts";
import { type ImportRequest, type ImportSummary, Table, type Values } from "#server/platform/csv/read-table.ts";
import { MAX_BALLS, numberRules } from "#shared/contracts/results.ts";
import type { NumberRules } from "#shared/rules/draw-numbers.ts";
import { catalogue, gameNumberColumn, knownGame } from "../../games/index.ts";
import { drawSetups, writeDrawSetup } from "../draw-setups.ts";
import { ballCell } from "./number-cells.ts";

const MAX_RULES_OF_A_GAME = 100;

export const ruleColumns = {
  game: gameNumberColumn,
  from: { names: ["from", "effective date", "effective", "start", "start date"], read: dayCell },
  count: { names: ["numbers", "numbers drawn", "count", "balls"], required: true, read: integerCell(1, MAX_BALLS) },
  min: { names: ["lowest", "min"], read: ballCell },
  max: { names: ["highest", "max"], required: true, read: ballCell },
  bonusMin: { names: ["bonus lowest", "bonus min"], read: ballCell },
  bonusMax: { names: ["bonus highest", "bonus max"], read: ballCell },
  repeats: { names: ["repeats", "digit game"], read: yesNoCell },
} as const;

function rulesOf({
  from = null,
  count,
  min,
  max,
  bonusMin,
  bonusMax,
  repeats,
}: Values<typeof ruleColumns>): NumberRules {
  const bonus = bonusMax ? { min: bonusMin ?? 1, max: bonusMax } : null;
  const { data, error } = numberRules.safeParse({ from, count, min: min ?? 1, max, bonus, repeats: repeats ?? false });
  if (data) return data;
  const [issue] = error.issues;
  throw new BadValue(`${issue?.message}.`, issue?.path[0] === "bonus" ? "bonusMax" : "max");
}

/** Each row adds the rules that begin on its day, or replaces those that did. Other stored rules stay. */
export async function importRules(club: Club, request: ImportRequest): Promise<ImportSummary> {
  catalogue.drop(club);
  drawSetups.drop(club);
  const [{ games }, setups] = await Promise.all([catalogue.get(club), drawSetups.get(club)]);
  const table = new Table(ruleColumns, request);
  const read = new Map<number, NumberRules[]>();
  const counts = { added: 0, updated: 0, unchanged: 0 };

  const batches = table.read((values) => {
    const { id, type } = knownGame(games, values.game);
    if (type !== "draw" && type !== "quickDraw") throw new BadValue(`game ${id} has no draws.`, "game");
    const [rules, others] = [rulesOf(values), read.get(id) ?? []];
    const [earlier, stored] = [others, setups.get(id)?.rules].map((all) =>
      all?.find(({ from }) => from === rules.from),
    );
    if (earlier && !isDeepStrictEqual(earlier, rules)) {
      throw new BadValue(`game ${id} has other rules from the same day on an earlier line.`, "from");
    }
    if (others.length >= MAX_RULES_OF_A_GAME)
      throw new BadValue(`a game may have ${MAX_RULES_OF_A_GAME} sets of rules.`);
    if (!earlier) {
      read.set(id, [...others, rules]);
      counts[stored ? (isDeepStrictEqual(stored, rules) ? "unchanged" : "updated") : "added"]++;
    }
    return { game: id, ...rules };
  });

  return table.import(async () => {
    for await (const rows of batches) await request.show?.(rows);
    if (request.show) return counts;
    await club.transaction(async (trx) => {
      for (const [id, given] of [...read].sort(([first], [second]) => first - second)) {
        const { rules } = await writeDrawSetup(trx, id, {});
        const kept = rules.filter((stored) => !given.some(({ from }) => from === stored.from));
        await writeDrawSetup(trx, id, { rules: [...kept, ...given] });
      }
    });
    await drawSetups.changed(club);
    return counts;
  });
}
