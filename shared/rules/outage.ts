export interface OutageSchedule {
  isOn: boolean;
  type: "planned" | "unplanned";
  /** ISO 8601. Without a start it has begun, and without an end it lasts until it is switched off. */
  startsAt: string | null;
  endsAt: string | null;
}

/** How often an open page or widget asks whether an outage has begun or ended. */
export const OUTAGE_RECHECK_MS = 300_000;

/** Only a planned outage is announced beforehand. */
export function outagePhase({ isOn, type, startsAt, endsAt }: OutageSchedule, now: Date): "coming" | "active" | null {
  if (!isOn || (endsAt && now > new Date(endsAt))) return null;
  if (!startsAt || now >= new Date(startsAt)) return "active";
  return type === "planned" ? "coming" : null;
}
