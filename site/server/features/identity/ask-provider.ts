import { type Applicant, type ProviderAttempt, ProviderFailure } from "#server/gateways/identity-provider.ts";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import { MINUTE_MS } from "#shared/rules/club-time.ts";
import { settle, startAttempt, WAIT_MS } from "./attempts.ts";
import type { StoredAttempt } from "./facts.ts";
import { providerOf } from "./provider.ts";

/** If this node dies while it waits for the provider, the player is free to try again after this. */
const ANSWER_WITHIN_MS = 2 * MINUTE_MS;
/** Just under the dialog's 5 seconds, so that more tabs make no more calls. */
const ASK_EVERY_MS = 4000;

type Which = Pick<StoredAttempt, "id" | "playerId">;

function refuseFor(club: Club, err: unknown): never {
  if (!(err instanceof ProviderFailure)) throw err;
  club.log.error({ err }, "the identity provider gave no verdict");
  refuse(err.kind === "rejected" ? "identity.detailsRejected" : "identity.providerUnavailable");
}

function record(club: Club, attempt: Which, { outcome, url }: ProviderAttempt): Promise<unknown> {
  if (outcome !== "pending") return club.transaction((trx) => settle(club, trx, attempt, { status: outcome }));
  return club.db
    .updateTable("identityAttempts")
    .set({ providerUrl: url })
    .where("id", "=", attempt.id)
    .where("status", "=", "pending")
    .execute();
}

/** The attempt is taken before the provider is called, so that a burst of requests makes one call. */
export async function askProvider(
  club: Club,
  playerId: number,
  kind: "check" | "scan",
  ssnLast4?: string,
): Promise<void> {
  const provider = providerOf(club) ?? refuse("identity.notOpen");
  const { id, player } = await club.transaction((trx) => startAttempt(club, trx, playerId, kind, ANSWER_WITHIN_MS));
  const { firstName, lastName, birthDate, email, phone, homeAddress } = player;
  const reference = club.keyedHash("identity reference", String(playerId));
  const applicant = { reference, firstName, lastName, birthDate, email, phone, homeAddress, ssnLast4 };

  const answer = await provider[kind](applicant as Applicant).catch(async (error: unknown) => {
    await club.db.deleteFrom("identityAttempts").where("id", "=", id).execute();
    return refuseFor(club, error);
  });
  const dueAt = new Date(club.now().getTime() + WAIT_MS);
  await club.db.updateTable("identityAttempts").set({ providerId: answer.id, dueAt }).where("id", "=", id).execute();
  await record(club, { id, playerId }, answer);
}

/** Covers a notice that is lost, and renews the address of the provider's page. An outage changes nothing. */
export async function pollProvider(club: Club, attempt: StoredAttempt): Promise<void> {
  const provider = providerOf(club);
  if (!provider || !attempt.providerId) return;
  const askedAt = club.now();
  const { numUpdatedRows } = await club.db
    .updateTable("identityAttempts")
    .set({ askedAt })
    .where("id", "=", attempt.id)
    .where((row) => row.or([row("askedAt", "is", null), row("askedAt", "<=", new Date(+askedAt - ASK_EVERY_MS))]))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return;
  const answer = await provider.read(attempt.providerId).catch((err: unknown) => {
    club.log.warn({ err }, "the identity provider gave no news");
  });
  if (answer) await record(club, attempt, answer);
}

/** Notices come in any order and more than once, so one only says which attempt to read again. */
export async function takeNotice(
  club: Club,
  header: (name: string) => string | undefined,
  body: Buffer,
): Promise<void> {
  const provider = providerOf(club) ?? refuse("feature.off");
  const notice = await provider.openNotice(header, body).catch((error: unknown) => refuseFor(club, error));
  const { id } = notice ?? refuse("identity.noticeInvalid");
  if (!id) return;
  const attempt = await club.db
    .selectFrom("identityAttempts")
    .select(["id", "playerId"])
    .where("providerId", "=", id)
    .where("status", "=", "pending")
    .executeTakeFirst();
  if (attempt) await record(club, attempt, await provider.read(id).catch((error: unknown) => refuseFor(club, error)));
}
