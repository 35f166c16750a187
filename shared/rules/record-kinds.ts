import type { AuditSubject } from "../i18n/staff/audit.ts";
import type { StaffRole } from "./staff-roles.ts";

export interface RecordRules {
  subject: AuditSubject;
  /** Marketing, unless these are named. Marketing and auditors can read every kind. */
  editors?: readonly StaffRole[];
  readers?: readonly StaffRole[];
  /** It shows on a page of the site. */
  hasPreview?: true;
  /** Once published, players see it coming before it starts. To keep it back, a draft can be published at a set time. */
  isAnnouncedEarly?: true;
  /** Other kinds are withdrawn by making them drafts, since players' histories name them. */
  isRemovable?: true;
}

const onSite = { hasPreview: true } as const;
const siteContent = { hasPreview: true, isRemovable: true } as const;
const withDrawings = { hasPreview: true, isAnnouncedEarly: true, editors: ["marketing", "drawings"] } as const;

const KINDS = {
  games: { subject: "game", ...onSite, isAnnouncedEarly: true, readers: ["drawings"] },
  tags: { subject: "tag", isRemovable: true, readers: ["drawings"] },
  "tag-types": { subject: "tagType", isRemovable: true, readers: ["drawings"] },
  promotions: { subject: "promotion", ...withDrawings },
  sweepstakes: { subject: "sweepstakes", ...withDrawings },
  "reveal-games": { subject: "revealGame", readers: ["drawings"] },
  rewards: { subject: "reward", ...onSite, isAnnouncedEarly: true },
  activities: { subject: "activity", ...onSite },
  collections: { subject: "activity", ...onSite },
  "bonus-campaigns": { subject: "bonusCampaign" },
  "code-batches": { subject: "codeBatch" },
  bundles: { subject: "bundle", ...onSite },
  slides: { subject: "slide", ...siteContent },
  tiles: { subject: "tile", ...siteContent },
  recommendations: { subject: "recommendation", ...siteContent },
  greetings: { subject: "greeting", ...siteContent },
  pages: { subject: "page", ...siteContent },
  "preference-categories": { subject: "preferenceCategory", ...siteContent },
} as const satisfies Record<string, RecordRules>;

/** What staff edit, by the name in its address. Every kind has the same calls and the same screens. */
export type RecordKind = keyof typeof KINDS;
export const RECORD_KINDS: Record<RecordKind, RecordRules> = KINDS;

export const RECORD_STATUSES = ["draft", "scheduled", "live", "ended"] as const;
export type RecordStatus = (typeof RECORD_STATUSES)[number];

type Moment = Date | string | null | undefined;

/** How a record stands with players. Its end is the first instant at which it no longer shows. */
export function recordStatus(
  { state, startsAt, endsAt }: { state: "draft" | "published"; startsAt?: Moment; endsAt?: Moment },
  now: Date,
): RecordStatus {
  if (state === "draft") return "draft";
  if (endsAt && new Date(endsAt) <= now) return "ended";
  return startsAt && now < new Date(startsAt) ? "scheduled" : "live";
}
