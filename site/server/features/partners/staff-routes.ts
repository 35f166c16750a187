import type { Club } from "#server/platform/club.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { refuse } from "#server/platform/refusal.ts";
import { refuseIfEdited } from "#server/platform/refuse-if-edited.ts";
import { listApplications } from "./applications.ts";
import { approveApplication, declineApplication } from "./decide-application.ts";
import { partnersChanged, removePartner } from "./partners.ts";

async function originOf(club: Club, id: number): Promise<string> {
  const partner = await club.db.selectFrom("partners").select("origin").where("id", "=", id).executeTakeFirst();
  return partner?.origin ?? refuse("request.notFound");
}

export const staffPartnerRoutes = {
  async "GET /staff/partners"({ club, query }) {
    const all = await club.db.selectFrom("partners").selectAll().orderBy("name").orderBy("origin").execute();
    const sought = query.q?.toLowerCase() ?? "";
    return pageOf(
      all.filter(({ name, origin }) => `${name} ${origin}`.toLowerCase().includes(sought)),
      query,
    );
  },
  async "POST /staff/partners"({ club, body, audit }) {
    audit.facts.origin = body.origin;
    const added = await club.db
      .insertInto("partners")
      .values(body)
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    await partnersChanged(club);
    return added ?? refuse("partner.originTaken", { field: "origin" });
  },
  async "PUT /staff/partners/{id}"({ club, params: { id }, body: { was, ...grant }, audit }) {
    await club.transaction(async (trx) => {
      const locked = trx.selectFrom("partners").selectAll().where("id", "=", id).forNoKeyUpdate();
      const stored = (await locked.executeTakeFirst()) ?? refuse("request.notFound");
      audit.facts.origin = stored.origin;
      refuseIfEdited(was, stored);
      await trx.updateTable("partners").set(grant).where("id", "=", id).execute();
    });
    await partnersChanged(club);
  },
  async "DELETE /staff/partners/{id}"({ club, params, audit }) {
    const origin = await originOf(club, params.id);
    audit.facts.origin = origin;
    await removePartner(club, origin);
  },
  "GET /staff/partner-applications": ({ club, query }) => listApplications(club, query),
  "POST /staff/partner-applications/{id}/approval": ({ club, params, body }) =>
    approveApplication(club, params.id, body),
  "POST /staff/partner-applications/{id}/refusal": ({ club, params, body }) =>
    declineApplication(club, params.id, body.message),
} satisfies Routes;
