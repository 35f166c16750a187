import type { Club } from "#server/platform/club.ts";
import { codeCell, dayCell, integerCell, textCell } from "#server/platform/csv/cells.ts";
import { BadValue, quoted } from "#server/platform/csv/faults.ts";
import { type ImportRequest, type ImportSummary, Table } from "#server/platform/csv/read-table.ts";
import { MAX_ACTIVITY_POINTS } from "#shared/contracts/activity-records.ts";
import { isPromoCode, MAX_CODE_LENGTH, MIN_CODE_LENGTH } from "#shared/rules/promo-code.ts";
import { isOfType } from "../../activities.ts";
import { listActivities } from "../../edit-activities.ts";
import { type NewCode, storeCodes } from "./store-codes.ts";

const anyText = textCell(200);
const count = integerCell(1, 1_000_000_000);

/** A sheet's sum, or a line with no letter or digit, would become a code that anyone could guess. */
const NOT_A_CODE = /^((grand|sub)[\s-]*)?(totals?|sum|count)\s*:?$|^[^\p{L}\p{N}]+$/iu;

function promoCodeCell(text: string): string {
  const code = anyText(codeCell(text));
  if (NOT_A_CODE.test(code)) throw new BadValue(`${quoted(code)} looks like a total or a divider. Remove this row.`);
  if (isPromoCode(code)) return code;
  throw new BadValue(
    `${quoted(code)} must have ${MIN_CODE_LENGTH} to ${MAX_CODE_LENGTH} characters, apart from spaces and dashes.`,
  );
}

function usesCell(text: string): number | "unlimited" {
  if (/^(shared|unlimited)$/i.test(text)) return "unlimited";
  if (/^(once|single([\s_-]*use)?)$/i.test(text)) return 1;
  if (/\d/.test(text)) return count(text);
  throw new BadValue(`${quoted(text)} is not "single", "shared" or a number of players.`);
}

export const codeColumns = {
  code: { names: ["code", "promo code", "promotion code", "code value"], required: true, read: promoCodeCell },
  points: { names: ["points", "point value", "amount"], read: integerCell(1, MAX_ACTIVITY_POINTS) },
  uses: { names: ["uses", "max uses", "use limit", "type", "kind"], read: usesCell },
  expiresOn: {
    names: ["expiry", "expiry date", "expires", "expires on", "expiration", "expiration date"],
    read: dayCell,
  },
  activityId: {
    names: ["activity", "activity id", "activity number", "campaign id"],
    read: integerCell(1, 2_147_483_647),
  },
} as const;

export async function importCodes(
  club: Club,
  request: ImportRequest & { replace?: boolean | undefined },
): Promise<ImportSummary> {
  const campaigns = (await listActivities(club)).filter((activity) => isOfType(activity, "promoCode"));
  const standing = campaigns.find(({ setup }) => setup.isDefault);
  const table = new Table(codeColumns, request);

  async function* batches(): AsyncGenerator<NewCode[]> {
    const read = table.read(({ code, points = null, uses, expiresOn = null, activityId }, line): NewCode => {
      const activity = activityId ? campaigns.find(({ id }) => id === activityId) : standing;
      if (activityId && !activity) throw new BadValue(`there is no promo code activity ${activityId}.`, "activityId");
      if (!points && !activity?.details.points) throw new BadValue("is needed: the code would earn nothing.", "points");
      const maxUses = uses === "unlimited" ? null : (uses ?? 1);
      return { line, code, points, maxUses, expiresOn, activityId: activity?.id ?? null };
    });
    for await (const codes of read) {
      await request.show?.(codes.map(({ line, ...code }) => code));
      yield codes;
    }
  }

  return table.import(() => storeCodes(club, batches(), { replace: request.replace, dryRun: Boolean(request.show) }));
}
