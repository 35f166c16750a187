import type { DrawSetup } from "#shared/contracts/results.ts";
import { isSameOutcome, rulesOn } from "#shared/rules/draw-numbers.ts";
import { drawsSeveralTimesADay } from "#shared/rules/draw-schedule.ts";
import type { NewResult } from "./tables.ts";

/**
 * Finds the draw that a result is about: by its number, else by date and time. Sources differ in
 * what they tell, so a file's bare date also finds the draw that a feed gave a number and a time.
 */
export class KnownDraws<Draw extends NewResult> {
  readonly #setup: DrawSetup;
  readonly #isOnePerDay: boolean;
  readonly #byKey = new Map<string, Draw[]>();

  constructor(setup: DrawSetup) {
    this.#setup = setup;
    this.#isOnePerDay = !drawsSeveralTimesADay(setup.schedule);
  }

  add(draw: Draw): void {
    const { drawNumber, date, drawnAt } = draw;
    const kind = drawNumber === null ? "bare" : "numbered";
    const keys = [`number ${drawNumber}`, `${kind} ${date}`, `${kind} ${date} ${drawnAt?.getTime()}`];
    for (const key of keys) {
      if (!this.#byKey.get(key)?.push(draw)) this.#byKey.set(key, [draw]);
    }
  }

  agree(first: NewResult, second: NewResult): boolean {
    return isSameOutcome(first, second, rulesOn(this.#setup.rules, first.date)?.repeats ?? false);
  }

  find(result: NewResult): Draw | undefined {
    const { drawNumber, date, drawnAt } = result;
    const numbered = drawNumber === null ? undefined : this.#byKey.get(`number ${drawNumber}`)?.[0];
    if (numbered) return numbered;

    // Two different numbers are two draws, whatever their times.
    const kinds = drawNumber === null ? ["bare", "numbered"] : ["bare"];
    const under = (key: string): Draw[] => kinds.flatMap((kind) => this.#byKey.get(`${kind} ${key}`) ?? []);
    const atSameTime = under(`${date} ${drawnAt?.getTime()}`);
    const onSameDay = under(drawnAt ? `${date} undefined` : date);
    return (
      [...atSameTime, ...onSameDay].find((draw) => this.agree(draw, result)) ??
      atSameTime[0] ??
      (this.#isOnePerDay ? onSameDay[0] : undefined)
    );
  }
}
