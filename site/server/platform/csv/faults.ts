import { OperatorError } from "../operator-error.ts";

export interface ImportFault {
  /** Counted from 1. For a feed, the place in its list. */
  line: number;
  column?: string | undefined;
  cause: string;
}

export const MAX_FAULTS = 20;

export class ImportError extends OperatorError {
  readonly faults: ImportFault[];

  constructor(faults: ImportFault[]) {
    const shown = faults.toSorted((first, second) => first.line - second.line).slice(0, MAX_FAULTS);
    const lines = shown.map(
      ({ line, column, cause }) => `Line ${line}${column ? `, column "${column}"` : ""}: ${cause}`,
    );
    const more = faults.length >= MAX_FAULTS ? `Stopped after ${MAX_FAULTS} faults. ` : "";
    super([...lines, `${more}Nothing was imported.`].join("\n"));
    this.faults = shown;
  }
}

/** One value is wrong. Whoever is reading the row adds the line. */
export class BadValue extends Error {
  readonly column: string | undefined;

  constructor(cause: string, column?: string) {
    super(cause);
    this.column = column;
  }
}

/** A cell's text for a message: shortened, and with nothing that a terminal would act on. */
export function quoted(text: string): string {
  return `"${(text.length > 40 ? `${text.slice(0, 40)}…` : text).replace(/\p{Cc}/gu, " ")}"`;
}

/** Gathers faults, so that one run shows several. */
export class Faults {
  readonly #found: ImportFault[] = [];

  add(fault: ImportFault): void {
    this.#found.push(fault);
    if (this.#found.length >= MAX_FAULTS) this.throwIfAny();
  }

  /** Runs a row's checks, and notes the bad value that they throw. */
  check(line: number, checks: () => void): void {
    try {
      checks();
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      this.add({ line, column: error.column, cause: error.message });
    }
  }

  throwIfAny(): void {
    if (this.#found.length > 0) throw new ImportError(this.#found);
  }
}
