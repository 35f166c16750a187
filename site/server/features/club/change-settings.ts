import { z } from "zod";
import type { Club } from "#server/platform/club.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { clubSettings } from "#shared/contracts/settings.ts";

function withValue(settings: unknown, [name, ...rest]: string[], value: unknown): unknown {
  if (name === undefined) return value;
  const group = Object(settings) as Record<string, unknown>;
  return { ...group, [name]: withValue(Object.hasOwn(group, name) ? group[name] : {}, rest, value) };
}

type Values = Record<string, unknown>;

/** Only those that the club has changed. */
export async function storedSettings(club: Club): Promise<Values> {
  return (await club.db.selectFrom("club").select("settings").executeTakeFirstOrThrow()).settings;
}

/**
 * Sets values by their dotted names, such as `tickets.perDay`. All of them change, or none.
 * A function is given the stored settings, which nobody else can change until its own changes are made.
 */
export async function changeSettings(club: Club, changes: Values | ((stored: Values) => Values)): Promise<void> {
  await club.transaction(async (trx) => {
    const stored = await trx.selectFrom("club").select("settings").forUpdate().executeTakeFirstOrThrow();
    let { settings } = stored;
    for (const [name, value] of Object.entries(typeof changes === "function" ? changes(settings) : changes)) {
      settings = withValue(settings, name.split("."), value) as typeof settings;
    }
    const issue = clubSettings.safeParse(settings).error?.issues[0];
    if (issue)
      throw new OperatorError(`${z.core.toDotPath(issue.path) || "settings"}: ${issue.message}. Nothing was changed.`);
    await trx.updateTable("club").set({ settings }).execute();
  });
  await club.rowChanged();
}
