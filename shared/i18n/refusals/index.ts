import type { RefusalFacts, RefusalKey } from "../../contracts/refusals.ts";
import { formatsFor } from "../formats.ts";
import type { Language } from "../language.ts";
import { accountRefusals } from "./account.ts";
import { activityRefusals } from "./activities.ts";
import { contentRefusals } from "./content.ts";
import { deskRefusals } from "./desk.ts";
import { drawingRefusals } from "./drawings.ts";
import { generalRefusals } from "./general.ts";
import { identityRefusals } from "./identity.ts";
import { importRefusals } from "./imports.ts";
import { locationRefusals } from "./location.ts";
import { loungeRefusals } from "./lounge.ts";
import { membershipRefusals } from "./membership.ts";
import { resultRefusals } from "./results.ts";
import { revealRefusals } from "./reveals.ts";
import { rewardRefusals } from "./rewards.ts";
import type { Sentences } from "./sentences.ts";
import { staffRefusals } from "./staff.ts";
import { storeRefusals } from "./store.ts";
import { sweepstakesRefusals } from "./sweepstakes.ts";
import { ticketRefusals } from "./tickets.ts";
import { uploadRefusals } from "./uploads.ts";
import { webhookRefusals } from "./webhooks.ts";

const sentences: Record<RefusalKey, Sentences> = {
  ...generalRefusals,
  ...contentRefusals,
  ...accountRefusals,
  ...staffRefusals,
  ...identityRefusals,
  ...locationRefusals,
  ...uploadRefusals,
  ...storeRefusals,
  ...webhookRefusals,
  ...importRefusals,
  ...membershipRefusals,
  ...activityRefusals,
  ...resultRefusals,
  ...deskRefusals,
  ...drawingRefusals,
  ...revealRefusals,
  ...loungeRefusals,
  ...rewardRefusals,
  ...sweepstakesRefusals,
  ...ticketRefusals,
};

/** The server words refusals, so that widgets need not carry these sentences. */
export function refusalTitle(key: RefusalKey, facts: RefusalFacts, language: Language, timeZone: string): string {
  const sentence = sentences[key][language];
  if (typeof sentence === "string") return sentence;
  const formats = formatsFor(language, timeZone);
  return sentence({
    ...facts,
    day: facts.day && formats.day(facts.day),
    lockedUntil: facts.lockedUntil && formats.time(facts.lockedUntil),
  });
}
