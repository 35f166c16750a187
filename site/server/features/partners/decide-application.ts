import { type Selectable, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Tables, Trx } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import { partnerLetterText } from "#shared/i18n/partner-letters.ts";
import { scopeNames } from "#shared/i18n/partner-scopes.ts";
import { sendMail } from "../mail/index.ts";
import { type Partner, partnersChanged } from "./partners.ts";

type Application = Selectable<Tables["partnerApplications"]>;

async function decide(trx: Trx, id: number, status: Application["status"]): Promise<Application> {
  const application = await trx
    .selectFrom("partnerApplications")
    .selectAll()
    .where("id", "=", id)
    .forUpdate()
    .executeTakeFirst();
  if (!application) refuse("request.notFound");
  if (application.status !== "waiting") refuse("partner.alreadyDecided");
  await trx.updateTable("partnerApplications").set({ status }).where("id", "=", id).execute();
  return application;
}

/** A stranger's application can neither rename a partner nor take a scope from it. */
export async function approveApplication(
  club: Club,
  id: number,
  { name, scopes }: Omit<Partner, "origin">,
): Promise<void> {
  await club.transaction(async (trx) => {
    const { origins, email, language } = await decide(trx, id, "approved");
    await trx
      .insertInto("partners")
      .values(origins.toSorted().map((origin) => ({ origin, name, scopes })))
      .onConflict((conflict) =>
        conflict
          .column("origin")
          .doUpdateSet({ scopes: sql`array(select distinct unnest(partners.scopes || excluded.scopes))` }),
      )
      .execute();
    const text = partnerLetterText[language];
    await sendMail(
      club,
      trx,
      { email, language },
      {
        subject: text.approved,
        paragraphs: [text.origins(origins), text.scopes(scopes.map((scope) => scopeNames[language][scope]))],
        action: { label: text.open, path: "/partners" },
      },
    );
  });
  await partnersChanged(club);
}

/** Without a message nothing is sent: the address on a bogus application may be a stranger's. */
export function declineApplication(club: Club, id: number, message: string | undefined): Promise<void> {
  return club.transaction(async (trx) => {
    const { email, language } = await decide(trx, id, "declined");
    const text = partnerLetterText[language];
    if (message)
      await sendMail(club, trx, { email, language }, { subject: text.declined, paragraphs: [text.sorry, message] });
  });
}
