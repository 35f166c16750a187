import { z } from "zod";
import { day, idInPath, text } from "#shared/contracts/fields.ts";
import { drawSetup, fedResult } from "#shared/contracts/results.ts";
import { refusalTitle } from "#shared/i18n/refusals/index.ts";
import { clubInstant } from "#shared/rules/club-time.ts";
import {
  type Correction,
  correctResult,
  type DrawGame,
  findDrawGame,
  saveDrawSetup,
} from "../features/results/index.ts";
import type { Club } from "../platform/club.ts";
import { quoted } from "../platform/csv/faults.ts";
import { OperatorError } from "../platform/operator-error.ts";
import { Refusal } from "../platform/refusal.ts";
import type { Terminal } from "./task.ts";

interface CorrectOptions {
  game: string;
  draw: string;
  numbers: string[];
  bonus?: string;
  reason: string;
}

const correction = fedResult.pick({ numbers: true, bonus: true }).extend({ reason: text(500).trim().min(1) });
const wholeNumber = (typed: string): number | string => (/^\d+$/.test(typed) ? Number(typed) : typed);

function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new OperatorError(z.prettifyError(parsed.error));
}

async function drawGame(club: Club, typed: string): Promise<DrawGame> {
  const found = await findDrawGame(club, idInPath.safeParse(typed).data ?? -1);
  if (found) return found;
  throw new OperatorError(`There is no draw or quick-draw game numbered ${quoted(typed)}.`);
}

function drawNamed(club: Club, typed: string): Correction["draw"] {
  const drawNumber = fedResult.shape.drawNumber.safeParse(wholeNumber(typed)).data;
  if (drawNumber !== undefined) return { drawNumber };
  const [, date = "", time] = /^(.{10})(?:[T ]((?:[01]\d|2[0-3])(?::[0-5]\d){1,2}))?$/.exec(typed) ?? [];
  if (!day.safeParse(date).success) {
    throw new OperatorError(`${quoted(typed)} is not a draw number, or a draw such as 2027-01-31 or 2027-01-31T19:30.`);
  }
  return time ? { drawnAt: clubInstant(date, time, club.settings.timeZone) } : { date };
}

function parsedJson(typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch (error) {
    throw new OperatorError(`The changes are not JSON: ${(error as Error).message}.`);
  }
}

export const resultTasks = {
  async correctResult(club: Club, options: CorrectOptions, terminal: Terminal): Promise<void> {
    const { game } = await drawGame(club, options.game);
    const change = checked(correction, {
      numbers: options.numbers.flatMap((typed) => typed.match(/[^\s,]+/g) ?? []).map(wholeNumber),
      bonus: options.bonus && wholeNumber(options.bonus),
      reason: options.reason,
    });
    try {
      const { numbers, bonus } = await correctResult(club, {
        gameId: game.id,
        draw: drawNamed(club, options.draw),
        ...change,
      });
      await terminal.print(
        `Draw ${options.draw} is now ${numbers.join(" ")}${bonus === null ? "" : `, bonus ${bonus}`}.`,
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new OperatorError(error.facts.detail ?? refusalTitle(error.key, error.facts, "en", club.settings.timeZone));
    }
  },

  async setUpDraws(club: Club, options: { game: string; changes?: string }, terminal: Terminal): Promise<void> {
    const { id } = (await drawGame(club, options.game)).game;
    if (options.changes)
      await saveDrawSetup(club, id, checked(drawSetup.partial().strict(), parsedJson(options.changes)));
    const { rules, schedule, layout } = await drawGame(club, options.game);
    await terminal.print(JSON.stringify({ rules, schedule, layout }, null, 2));
  },
};
