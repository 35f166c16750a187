import type { ClubDay } from "#shared/rules/club-time.ts";
import type { DayReader } from "./days.ts";
import { BadValue, quoted } from "./faults.ts";

const FORMAT_AS_TEXT = "Export the file again with this column formatted as text.";

/** Also what spreadsheets and databases write in a cell that has no value. */
export function hasNoValue(text: string): boolean {
  return text === "" || (text.length <= 4 && /^(n\/a|#n\/a|na|null|\\n|[-–—]{1,2})$/i.test(text));
}

export function textCell(maxLength: number): (text: string) => string {
  return (text) => {
    if (/[\uFFFD\0]/.test(text)) throw new BadValue(`${quoted(text)} is not UTF-8 text. Save the file as "CSV UTF-8".`);
    if (text.length > maxLength) throw new BadValue(`has ${text.length} characters, and at most ${maxLength} fit.`);
    return text.normalize();
  };
}

/** Without the `="0012"` or `'0012` that keeps a spreadsheet from treating digits as a number. */
export function unguarded(text: string): string {
  return text[0] === "=" || text[0] === "'" ? text.replace(/^'|^="(.*)"$/, "$1") : text;
}

/** An identifier that only looks like a number. It stays text, so its leading zeros survive. */
export function codeCell(text: string): string {
  if (/^\d([.,]\d+E\+?|E\+)\d+$/i.test(text)) {
    throw new BadValue(
      `${quoted(text)} is scientific notation: a spreadsheet has rounded the number, and its digits are lost. ${FORMAT_AS_TEXT}`,
    );
  }
  if (/^\d[\d,.]*[.,]\d+$/.test(text))
    throw new BadValue(`${quoted(text)} has been formatted as a number. ${FORMAT_AS_TEXT}`);
  return unguarded(text);
}

export function integerCell(least: number, most: number): (text: string) => number {
  return (text) => {
    const digits = /^\+?(\d+|\d{1,3}(?:[, \u00a0\u202f]\d{3})+)(?:[.,]00?)?$/.exec(unguarded(text))?.[1];
    const value = Number(digits?.replace(/\D/g, ""));
    if (!(value >= least && value <= most))
      throw new BadValue(`${quoted(text)} is not a whole number from ${least} to ${most}.`);
    return value;
  };
}

/** Dollars as cents: `5`, `$5.00`, `5,00`, `1,250.50`. */
export function dollarsCell(mostCents: number): (text: string) => number {
  return (text) => {
    const amount = unguarded(text).replace(/^(US)?\$|^USD|(\$|USD)$|\s/gi, "");
    if (/^[1-9]\d{0,2}\.\d{3}$/.test(amount)) {
      throw new BadValue(
        `${quoted(text)} could be dollars or thousands of dollars. Write it with two decimals or none.`,
      );
    }
    const [, whole = "", fraction = ""] =
      /^(\d+|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:\.\d{3})+(?=,))(?:[.,](\d\d?))?$/.exec(amount) ??
      /^(\d*)\.(\d\d?)0*$/.exec(amount) ??
      [];
    if (!whole && !fraction) throw new BadValue(`${quoted(text)} is not an amount in dollars, such as 5 or 2.50.`);
    const cents = Number(whole.replace(/\D/g, "")) * 100 + Number(fraction.padEnd(2, "0"));
    if (cents > mostCents)
      throw new BadValue(`${quoted(text)} is more than the limit of $${(mostCents / 100).toLocaleString("en-US")}.`);
    return cents;
  };
}

export function dayCell(text: string, days: DayReader): ClubDay {
  return days.read(text);
}

/** One of several words, each with its other spellings. Case, spaces and punctuation make no difference. */
export function choiceCell<Choice extends string>(spellings: Record<Choice, string[]>): (text: string) => Choice {
  const bare = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, "");
  const choices = Object.keys(spellings) as Choice[];
  const bySpelling = new Map(
    choices.flatMap((choice) => [choice, ...spellings[choice]].map((word) => [bare(word), choice])),
  );
  return (text) => {
    const choice = bySpelling.get(bare(text));
    if (!choice) throw new BadValue(`${quoted(text)} is not one of ${choices.join(", ")}.`);
    return choice;
  };
}

const yesOrNo = choiceCell({ yes: ["y", "true", "t", "1", "sí", "si"], no: ["n", "false", "f", "0"] });

export function yesNoCell(text: string): boolean {
  return yesOrNo(text) === "yes";
}
