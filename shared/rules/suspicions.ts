export type GuessKind = "tickets" | "codes";

export const SUSPICION_REASONS = ["tickets", "codes", "sharedMailbox", "sharedPhone", "idleFriends"] as const;
export type SuspicionReason = (typeof SUSPICION_REASONS)[number];

/** `count` of `outOf` tries, or friends, look wrong. */
export interface Suspicion {
  reason: SuspicionReason;
  count: number;
  outOf: number;
}

/** A count of wrong tries starts afresh this long after its first. */
export const GUESSING_DAYS = 30;
/** A friend has this long to enter a ticket before they count as idle. */
export const IDLE_AFTER_DAYS = 14;
/** One is a spouse or a parent. */
const MIN_LOOKALIKES = 2;

/** A busy player mistypes many numbers too, but gets more of them right. */
export function guessing(kind: GuessKind, wrong: number, right: number, fromTries: number): Suspicion[] {
  return wrong >= fromTries && wrong > right ? [{ reason: kind, count: wrong, outOf: wrong + right }] : [];
}

export interface Contact {
  email: string;
  phone: string | null;
}

/** Most providers deliver `name+anything` to `name`, and Gmail ignores dots as well. */
export function mailboxOf(email: string): string {
  const at = email.lastIndexOf("@");
  const [name = "", domain] = [email.slice(0, at).split("+")[0], email.slice(at + 1)];
  return /^(gmail|googlemail)\.com$/.test(domain) ? `${name.replaceAll(".", "")}@gmail.com` : `${name}@${domain}`;
}

/** What suggests that an inviter's friends are the inviter over again. */
export function inviteFarming(
  inviter: Contact,
  friends: (Contact & { isIdle: boolean; hasEntered: boolean })[],
  fromIdleFriends: number,
): Suspicion[] {
  const lookalikes = (keyOf: (person: Contact) => string | null): number => {
    const groups = Map.groupBy([inviter, ...friends], keyOf);
    return friends.filter((friend) => keyOf(friend) && (groups.get(keyOf(friend))?.length ?? 0) > 1).length;
  };
  const idle = friends.some((friend) => friend.hasEntered) ? 0 : friends.filter((friend) => friend.isIdle).length;
  const signs = [
    ["sharedMailbox", lookalikes(({ email }) => mailboxOf(email)), MIN_LOOKALIKES],
    ["sharedPhone", lookalikes(({ phone }) => phone), MIN_LOOKALIKES],
    ["idleFriends", idle, fromIdleFriends],
  ] as const;
  return signs.flatMap(([reason, count, least]) => (count >= least ? { reason, count, outOf: friends.length } : []));
}
