import { type Generated, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { pruneDue } from "#server/platform/prune.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { ParsedInput } from "#shared/contracts/call.ts";
import type { Answer, Calls } from "#shared/contracts/index.ts";
import type { PartnerApplication } from "#shared/contracts/partner-applications.ts";
import type { Language } from "#shared/i18n/language.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { normaliseEmail } from "#shared/rules/email-address.ts";

type Applied = PartnerApplication & { language: Language };

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    partnerApplications: Applied & {
      id: Generated<number>;
      status: Generated<"waiting" | "approved" | "declined">;
      appliedAt: Date;
      dueAt: Date;
    };
  }
}

const MAX_A_DAY_FROM_ONE_ADDRESS = 3;
const MAX_A_DAY = 500;
/** An application names a person, so it is not kept for ever. */
const KEPT_MS = 365 * DAY_MS;

/** Nothing is mailed until staff decide, so the form cannot be used to send mail to a stranger. */
export function applyToBePartner(club: Club, application: Applied): Promise<void> {
  const appliedAt = club.now();
  const email = normaliseEmail(application.email);
  return club.transaction(async (trx) => {
    await sql`select pg_advisory_xact_lock(hashtext('players-club applications'))`.execute(trx);
    const today = await trx
      .selectFrom("partnerApplications")
      .select("email")
      .where("appliedAt", ">", new Date(appliedAt.getTime() - DAY_MS))
      .execute();
    const own = today.filter((each) => each.email === email);
    if (today.length >= MAX_A_DAY || own.length >= MAX_A_DAY_FROM_ONE_ADDRESS) refuse("partner.tooManyApplications");

    const [origins, scopes] = [[...new Set(application.origins)], [...new Set(application.scopes)]];
    const dueAt = new Date(appliedAt.getTime() + KEPT_MS);
    await trx
      .insertInto("partnerApplications")
      .values({ ...application, email, origins, scopes, appliedAt, dueAt })
      .execute();
  });
}

export const pruneApplications = (club: Club): Promise<void> => pruneDue(club.db, "partner_applications", club.now());

type Listing = "GET /staff/partner-applications";

export async function listApplications(
  club: Club,
  { status, page, size }: ParsedInput<Calls[Listing]>["query"],
): Promise<Answer<Listing>> {
  const matching = club.db
    .selectFrom("partnerApplications")
    .$if(Boolean(status), (all) => all.where("status", "=", status ?? "waiting"));
  const { total } = await matching.select(sql<number>`count(*)::integer`.as("total")).executeTakeFirstOrThrow();
  const rows = await matching
    .select(["id", "name", "contactName", "email", "origins", "scopes", "note", "status", "appliedAt"])
    .select(sql<string[]>`array(select origin from partners where origin = any (origins))`.as("registered"))
    .orderBy(sql`case when status = 'waiting' then id end, id desc`)
    .limit(size)
    .offset(page * size)
    .execute();
  return { total, items: rows.map((row) => ({ ...row, appliedAt: row.appliedAt.toISOString() })) };
}
