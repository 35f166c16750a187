import type { Club } from "#server/platform/club.ts";
import { pruneDue } from "#server/platform/prune.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Registration } from "#shared/contracts/joining.ts";
import type { Language } from "#shared/i18n/language.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { normaliseEmail } from "#shared/rules/email-address.ts";
import { spendCaptcha } from "../captcha/index.ts";
import { inviterOf } from "../invites/index.ts";
import { requireMail } from "../mail/index.ts";
import { checkNewPassword, checkPerson, storedPasswords, withHasher } from "../players/index.ts";
import { requestLink } from "../recovery/index.ts";
import { documentsInForce } from "./documents.ts";

const KEPT_MS = 30 * DAY_MS;

/**
 * Stores the registration even where the address has an account. Otherwise signing in with the password
 * just given would say "not activated" for a new address only, and so reveal the members.
 */
export async function register(club: Club, request: Registration, language: Language): Promise<void> {
  const {
    email: typedEmail,
    password,
    inviteCode,
    acceptsTerms,
    sendUpdates,
    captcha,
    language: _,
    ...profile
  } = request;
  requireMail(club);
  checkPerson(club, profile);
  const skipped = (["phone", "gender"] as const).find((field) => !profile[field]);
  if (skipped && !club.settings.registration.canSkipDetails) refuse("registration.detailsRequired", { field: skipped });
  await checkNewPassword(club, password);
  const inviterId = inviteCode ? await inviterOf(club, inviteCode) : null;
  await spendCaptcha(club, captcha);

  const email = normaliseEmail(typedEmail);
  const stored = await storedPasswords(club.db, email);
  const passwordHash = await withHasher((hash) => hash(password, stored.passwordHash ?? stored.registeredHashes[0]));
  const details = { profile, language, inviterId, sendUpdates, accepted: await documentsInForce(club) };
  const registeredAt = club.now();
  await club.transaction(async (trx) => {
    const { id } = await trx
      .insertInto("registrations")
      .values({ email, passwordHash, details, registeredAt, dueAt: new Date(registeredAt.getTime() + KEPT_MS) })
      .returning("id")
      .executeTakeFirstOrThrow();
    await requestLink(club, trx, { purpose: "activation", email, registrationId: id });
  });
}

export function pruneRegistrations(club: Club): Promise<void> {
  return pruneDue(club.db, "registrations", club.now());
}
