import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { withinDays } from "#server/platform/database/within-days.ts";
import type { ParsedInput } from "#shared/contracts/call.ts";
import type { Answer, Calls } from "#shared/contracts/index.ts";
import { matchesSearch } from "#shared/rules/matches-search.ts";
import { listStaff } from "./members.ts";

/** The log only grows, so counting stops this far past the page that was asked for. */
const COUNTED_AHEAD = 250;

export async function searchAudit(
  club: Club,
  { q, playerId, action, subject, page, size, ...days }: ParsedInput<Calls["GET /staff/audit"]>["query"],
): Promise<Answer<"GET /staff/audit">> {
  const members = new Map((await listStaff(club)).map((member) => [member.id, member]));
  let found = club.db
    .selectFrom("auditLog")
    .where(withinDays("occurredAt", days, club.settings.timeZone))
    .where((row) => row.and({ action, subject }))
    .orderBy("occurredAt", "desc")
    .orderBy("id", "desc");
  if (playerId) found = found.where(sql<boolean>`player_ids @> ${[playerId]}::bigint[]`);
  if (q) {
    const named = [...members.values()].filter(({ name, email }) => matchesSearch(q, [name, email]));
    const isSubject = named.length === 0 || /^\d+$/.test(q);
    found = isSubject
      ? found.where("subjectId", "=", q)
      : found.where(
          "staffId",
          "in",
          named.map(({ id }) => id),
        );
  }

  const [skipped, most] = [page * size, page * size + COUNTED_AHEAD];
  const [rows, { counted }] = await Promise.all([
    found.selectAll().limit(size).offset(skipped).execute(),
    club.db
      .selectFrom(
        found
          .select("id")
          .limit(most + 1)
          .as("found"),
      )
      .select(sql<number>`count(*)`.as("counted"))
      .executeTakeFirstOrThrow(),
  ]);
  const items = rows.map(({ staffId, occurredAt, playerIds, ...row }) => {
    const { name = null, email = null } = members.get(staffId ?? 0) ?? {};
    // The driver reads an array of bigints as text.
    return {
      ...row,
      playerIds: playerIds.map(Number),
      occurredAt: occurredAt.toISOString(),
      staffName: name,
      staffEmail: email,
    };
  });
  return { items, total: Math.min(counted, most), hasMore: counted > most };
}
