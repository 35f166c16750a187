import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Answer } from "#shared/contracts/index.ts";
import { pageInForce } from "../content/index.ts";
import { recordConsents } from "../players/index.ts";

const PAGE_OF = { terms: "terms_conditions", privacy: "privacy" } as const;
type Subject = keyof typeof PAGE_OF;

/** What a member agrees to, each with the version in force. */
export function documentsInForce(club: Club): Promise<{ subject: Subject; version: string | null }[]> {
  return Promise.all(
    (Object.keys(PAGE_OF) as Subject[]).map(async (subject) => ({
      subject,
      version: (await pageInForce(club, PAGE_OF[subject]))?.version ?? null,
    })),
  );
}

export async function acceptedDocuments(club: Club, playerId: number): Promise<Answer<"GET /me/consents">["items"]> {
  const consents = await club.db
    .selectFrom("consents")
    .select(["subject", "version", "recordedAt"])
    .where("playerId", "=", playerId)
    .where("subject", "in", Object.keys(PAGE_OF))
    .orderBy("id")
    .execute();
  return (await documentsInForce(club)).map(({ subject, version }) => {
    const last = consents.findLast((consent) => consent.subject === subject);
    const accepted = last ? { version: last.version, at: last.recordedAt.toISOString() } : null;
    return { subject, versionInForce: version, accepted };
  });
}

export async function acceptDocument(club: Club, playerId: number, subject: Subject, version: string): Promise<void> {
  const document = (await acceptedDocuments(club, playerId)).find((each) => each.subject === subject);
  if (document?.versionInForce !== version) refuse("consent.outdated");
  if (document.accepted?.version === version) return;
  await club.transaction((trx) =>
    recordConsents(club, trx, [{ playerId, subject, version, given: true, source: "settings" }]),
  );
}
