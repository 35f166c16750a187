import type { Generated } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Language } from "#shared/i18n/language.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { normaliseEmail } from "#shared/rules/email-address.ts";
import { MAX_MESSAGES_A_DAY } from "#shared/rules/feedback.ts";
import { tidyName } from "#shared/rules/person.ts";

export interface Sender {
  /** Null for a guest, whose name and address nobody has checked. */
  playerId: number | null;
  firstName: string;
  lastName: string;
  email: string;
}

interface Message {
  subject: string;
  message: string;
  language: Language;
  /** Its `User-Agent`, for staff who must reproduce a problem. */
  browser: string;
}

/** Null until staff have dealt with it. They may do so without a reply. */
interface Answering {
  answeredAt: Date | null;
  answeredBy: string | null;
  reply: string | null;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    feedback: Sender & Message & { id: Generated<number>; sentAt: Date } & Answering;
  }
}

export function playerAsSender(club: Club, playerId: number): Promise<Sender> {
  return club.db
    .selectFrom("players")
    .select(["id as playerId", "firstName", "lastName", "email"])
    .where("id", "=", playerId)
    .executeTakeFirstOrThrow();
}

export function guestAsSender(typed: Partial<Record<"firstName" | "lastName" | "email", string | undefined>>): Sender {
  const given = (field: keyof typeof typed): string =>
    typed[field] ?? refuse("request.invalid", { field, detail: "Required without a sign-in" });
  return {
    playerId: null,
    firstName: tidyName(given("firstName")),
    lastName: tidyName(given("lastName")),
    email: normaliseEmail(given("email")),
  };
}

export async function sendFeedback(club: Club, sender: Sender, message: Message): Promise<void> {
  const sentAt = club.now();
  const recent = await club.db
    .selectFrom("feedback")
    .select("id")
    .where("email", "=", sender.email)
    // Counted apart, so that a guest can neither silence a player nor learn that the address is one's.
    .where("playerId", sender.playerId === null ? "is" : "=", sender.playerId)
    .where("sentAt", ">", new Date(sentAt.getTime() - DAY_MS))
    .execute();
  if (recent.length >= MAX_MESSAGES_A_DAY) refuse("feedback.tooMany", { limit: MAX_MESSAGES_A_DAY });
  await club.db
    .insertInto("feedback")
    .values({ ...sender, ...message, sentAt })
    .execute();
}
