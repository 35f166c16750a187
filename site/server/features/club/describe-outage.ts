import type { Club } from "#server/platform/club.ts";
import type { ClubInfo } from "#shared/contracts/club.ts";
import { outageNotice } from "#shared/i18n/outage.ts";
import { outagePhase } from "#shared/rules/outage.ts";

/** The outage under way or announced. It is worded here, so that widgets need not carry the sentences. */
export function describeOutage(club: Club): ClubInfo["outage"] {
  const { outage, timeZone } = club.settings;
  const phase = outagePhase(outage, club.now());
  if (!phase) return null;
  const { isOn: _, ...details } = outage;
  const isActive = phase === "active";
  const notice = {
    en: outageNotice(outage, isActive, "en", timeZone),
    es: outageNotice(outage, isActive, "es", timeZone),
  };
  return { ...details, isActive, notice };
}
