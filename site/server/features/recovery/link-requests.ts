import type { Club } from "#server/platform/club.ts";
import { writeIn } from "#server/platform/database/guarded-write.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { countFailure, holdLockout } from "#server/platform/lockouts.ts";
import { accountLetters } from "#shared/i18n/account-letters.ts";
import { HOUR_MS } from "#shared/rules/club-time.ts";
import { activeLock } from "#shared/rules/lockout.ts";
import { mailPlayers, sendMail } from "../mail/index.ts";
import { lockPlayer, lockPlayerByEmail, type Player } from "../players/index.ts";
import { mailLinks } from "./mail-links.ts";
import { issueKeys } from "./mailed-keys.ts";

export type LinkRequest = { email: string } & (
  | { purpose: "password" | "reactivation" }
  | { purpose: "activation"; registrationId?: number }
  | { purpose: "email"; playerId: number }
);

declare module "#server/platform/queue.ts" {
  interface Jobs {
    linkRequests: LinkRequest;
  }
}

/** Keeps a stranger from filling someone's mailbox. The links that were sent stay good. */
const MAILS_PER_ADDRESS = { maxTries: 5, warnFromTry: 5, windowMs: HOUR_MS, lockMs: HOUR_MS / 4 };

/** The call only notes the request, and a job looks the address up. So neither its answer nor its time says who is a member. */
export function requestLink(club: Club, trx: Trx, request: LinkRequest): Promise<void> {
  return club.queue.add(trx, "linkRequests", [request]);
}

async function mayMail(club: Club, trx: Trx, { purpose, email }: LinkRequest): Promise<boolean> {
  const subject = `link:${purpose}:${club.keyedHash("email", email)}`;
  const now = club.now();
  const lockout = await holdLockout(trx, subject, now);
  if (activeLock(lockout, now)) return false;
  await writeIn(trx, [countFailure(subject, lockout, MAILS_PER_ADDRESS, now).step]);
  return true;
}

/** Whatever was asked for, the owner of an account hears what will get them in. */
function answerOwner(club: Club, trx: Trx, { id, status, passwordHash }: Player, request: LinkRequest): Promise<void> {
  if (status === "deactivated") return mailLinks(club, trx, "reactivation", [id], "awaited");
  const needsPassword = request.purpose === "password" || passwordHash === null;
  if (status === "active" && needsPassword) return mailLinks(club, trx, "password", [id], "awaited");
  const letter = status === "suspended" || status === "held" ? status : "alreadyMember";
  return mailPlayers(club, trx, [id], ({ language }) => accountLetters[language][letter]);
}

export async function mailActivation(club: Club, trx: Trx, email: string, registrationId?: number): Promise<void> {
  const latest = trx
    .selectFrom("registrations")
    .select(["id", "details"])
    .where("email", "=", email)
    .orderBy("id", "desc");
  const registration = await (registrationId ? latest.where("id", "=", registrationId) : latest)
    .limit(1)
    .executeTakeFirst();
  if (!registration) return;
  const { language } = registration.details;
  const [key] = await issueKeys(club, trx, "activation", [{ ownerId: registration.id, email }], "awaited");
  const letter = accountLetters[language].activation({ path: `/activate?key=${key}`, life: "awaited" });
  await sendMail(club, trx, { email, language }, letter);
}

async function mailConfirmation(club: Club, trx: Trx, email: string, playerId: number): Promise<void> {
  const { language, status } = await lockPlayer(trx, playerId);
  if (status !== "active") return;
  const [key] = await issueKeys(club, trx, "email", [{ ownerId: playerId, email }], "awaited");
  const letter = accountLetters[language].confirmEmail({ path: `/confirm-email?key=${key}`, life: "awaited" });
  await sendMail(club, trx, { email, language }, letter);
}

export function answerLinkRequests(club: Club): Promise<void> {
  return club.queue.work("linkRequests", (request) =>
    club.transaction(async (trx) => {
      if (!(await mayMail(club, trx, request))) return;
      const owner = await lockPlayerByEmail(trx, request.email);
      if (owner) return answerOwner(club, trx, owner, request);
      if (request.purpose === "email") return mailConfirmation(club, trx, request.email, request.playerId);
      return mailActivation(club, trx, request.email, "registrationId" in request ? request.registrationId : undefined);
    }),
  );
}
