import { z } from "zod";
import type { Club } from "#server/platform/club.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { clubSettings } from "#shared/contracts/settings.ts";

function withValue(settings: unknown, [name, ...rest]: string[], value: unknown): unknown {
  if (name === undefined) return value;
  const group = Object(settings) as Record<string, unknown>;
  return { ...group, [name]: withValue(Object.hasOwn(group, name) ? group[name] : {}, rest, value) };
}

/** Sets values by their dotted names, such as `tickets.perDay`. All of them change, or none. */
export async function changeSettings(club: Club, changes: Record<string, unknown>): Promise<void> {
  await club.transaction(async (trx) => {
    const stored = await trx.selectFrom("club").select("settings").forUpdate().executeTakeFirstOrThrow();
    let { settings } = stored;
    for (const [name, value] of Object.entries(changes)) {
      settings = withValue(settings, name.split("."), value) as typeof settings;
    }
    const issue = clubSettings.safeParse(settings).error?.issues[0];
    if (issue)
      throw new OperatorError(`${z.core.toDotPath(issue.path) || "settings"}: ${issue.message}. Nothing was changed.`);
    await trx.updateTable("club").set({ settings }).execute();
  });
  await club.rowChanged();
}
