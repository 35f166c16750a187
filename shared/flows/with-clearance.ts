import { problemIn } from "../client/request.ts";
import { inThisTab } from "../client/storage.ts";
import type { Language } from "../i18n/language.ts";

const STEPS = ["auth.required", "identity.required", "location.required"] as const;
export type Step = (typeof STEPS)[number];

export interface ClearanceOptions {
  language: Language;
  /** Any element of the widget or screen, such as the button that was pressed. Dialogs take its theme. */
  from: Element;
  /** Signing in can leave the page. This is kept in the tab, for `interrupted` to give back afterwards. */
  remember?: { name: string; value: unknown };
  /** Told of each refusal that is dealt with here, so that a widget can emit `players-club-error`. */
  onRefusal?(key: string): void;
}

/** Where a step's dialog goes, noted at the start because `from` may be gone by the time that one is needed. */
export interface Place extends ClearanceOptions {
  root: Node;
  theme: string | undefined;
}

/**
 * Runs an action. If it is refused for sign-in, identity or location, takes the player through that
 * step and runs it again. Resolves to null if the player gives up; any other failure is thrown.
 * To clear the way before a dialog of your own, make the action `call("GET /clearance", { query: {} })`.
 */
export async function withClearance<Result>(
  options: ClearanceOptions,
  action: () => Promise<Result>,
): Promise<Result | null> {
  const { from, onRefusal } = options;
  const place = { ...options, root: from.getRootNode(), theme: from.closest<HTMLElement>(".theme")?.dataset.theme };
  for (let taken: Step | undefined; ; ) {
    try {
      return await action();
    } catch (error) {
      const step = STEPS.find((key) => key === problemIn(error)?.key);
      if (!step || step === taken) throw error;
      onRefusal?.(step);
      if (!(await (await import("./clearance/take-step.ts")).takeStep(step, place))) return null;
      taken = step;
    }
  }
}

/** What `remember` kept under this name, once. Ask when the player is signed in, and take them back to it. */
export function interrupted<Value>(name: string): Value | null {
  const kept = inThisTab.get<{ value: Value; until: number }>(`resume:${name}`);
  inThisTab.set(`resume:${name}`, null);
  return kept && kept.until > Date.now() ? kept.value : null;
}
