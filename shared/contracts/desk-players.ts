import { z } from "zod";
import { FLAGS } from "../rules/flags.ts";
import { MAX_MATCHES } from "../rules/player-search.ts";
import { balances } from "./account.ts";
import type { CallContracts } from "./call.ts";
import { byId, DESK, DESK_READ, reason, storedAddress, suspicion } from "./desk-fields.ts";
import { day, instant, language, listOf, paging, text } from "./fields.ts";
import { replacing } from "./form-fields.ts";
import { historyRow } from "./history.ts";

const STATUSES = ["active", "held", "deactivated", "suspended", "erased"] as const;
export const TIMELINE_KINDS = [
  "points",
  "tokens",
  "tickets",
  "activities",
  "rewards",
  "orders",
  "plays",
  "mail",
  "adjustments",
  "notes",
] as const;
export type TimelineKind = (typeof TIMELINE_KINDS)[number];
/** Lines of several kinds are merged from the newest on, so dates or a kind must narrow anything deeper. */
export const MAX_TIMELINE_DEPTH = 5000;

const person = {
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  phone: z.string().nullable(),
  birthDate: day,
};

const foundPlayer = z.object({
  id: z.int().nullable().describe("Null for a registration that has not been activated."),
  registrationId: z.int().nullable(),
  ...person,
  city: z.string().nullable(),
  status: z.enum([...STATUSES, "unactivated"]),
});
export type FoundPlayer = z.output<typeof foundPlayer>;

const flagOverrides = z.partialRecord(z.enum(FLAGS), z.boolean());

const playerFile = z.object({
  id: z.int(),
  ...person,
  homeAddress: storedAddress.nullable(),
  status: z.enum(STATUSES),
  language,
  registeredAt: instant,
  verifiedAt: instant.nullable(),
  excludedUntil: instant.nullable(),
  inviterId: z.int().nullable(),
  friendIds: z.array(z.int()).describe("The latest 12 who joined by this player's invitation."),
  ineligibleBecause: z.string().nullable().describe("Set where the player cannot win a drawing."),
  balances,
  locks: z.array(z.object({ kind: z.enum(["signIn", "tickets", "codes"]), until: instant })),
  suspicions: z.array(suspicion),
  flagOverrides,
});
export type PlayerFile = z.output<typeof playerFile>;

const timelineLine = historyRow.pick({ title: true, detail: true, status: true, amount: true, unit: true }).extend({
  at: instant,
  kind: z.enum(TIMELINE_KINDS),
  refundableOrderId: z.string().nullable(),
});
export type TimelineLine = z.output<typeof timelineLine>;

const override = z.enum(["club", "on", "off"]).default("club");
const flagChoices = z.strictObject(
  Object.fromEntries(FLAGS.map((flag) => [flag, override])) as Record<(typeof FLAGS)[number], typeof override>,
);

const onPlayer = { ...DESK, params: byId, refusals: ["desk.erased", "desk.standingChanged"] } as const;

export const deskPlayerCalls = {
  "GET /staff/players": {
    summary: `Find players by id, phone, or the start of an email address or name. At most ${MAX_MATCHES} are found`,
    ...DESK_READ,
    roles: ["support", "drawings", "auditor"],
    audit: { action: "list", subject: "player" },
    query: z.object({ q: text(200).optional().describe("A name may be followed by a birth date."), ...paging }),
    answer: listOf(foundPlayer),
  },
  "GET /staff/players/{id}": {
    summary: "A player's details, standing, balances and locks",
    ...DESK_READ,
    roles: ["support", "drawings", "auditor"],
    audit: { action: "view", subject: "player" },
    params: byId,
    answer: playerFile,
  },
  "GET /staff/players/{id}/timeline": {
    summary: "All that has happened to a player, newest first. With no `kind`, only postings have an amount",
    ...DESK_READ,
    audit: { action: "view", subject: "timeline", keep: ["kind"] },
    params: byId,
    query: z.object({ kind: z.enum(TIMELINE_KINDS).optional(), from: day.optional(), to: day.optional(), ...paging }),
    answer: listOf(timelineLine),
    refusals: ["desk.tooDeep"],
  },
  "POST /staff/players/{id}/unlock": {
    summary: "Lift a player's locks on signing in, entering tickets and entering codes",
    ...onPlayer,
    audit: { action: "unlock", subject: "player" },
  },
  "POST /staff/players/{id}/suspend": {
    summary: "Sign a player out, keep them out, and tell them so. The reason is for staff",
    ...onPlayer,
    audit: { action: "suspend", subject: "player" },
    body: z.object({ reason }),
  },
  "POST /staff/players/{id}/unsuspend": {
    summary: "Mail a suspended player the link that reopens their account",
    ...onPlayer,
    audit: { action: "unsuspend", subject: "player" },
  },
  "POST /staff/players/{id}/admit": {
    summary: "Let in a player who was held for matching an exclusion",
    ...onPlayer,
    audit: { action: "admit", subject: "player" },
    body: z.object({ reason }),
  },
  "POST /staff/players/{id}/resend": {
    summary: "Mail a player a new link to choose a password, or to reopen an account that they deactivated",
    ...onPlayer,
    audit: { action: "resend", subject: "player" },
  },
  "POST /staff/registrations/{id}/resend": {
    summary: "Mail a new activation link",
    ...DESK,
    audit: { action: "resend", subject: "registration" },
    params: byId,
    refusals: ["desk.notWaiting"],
  },
  "POST /staff/players/{id}/notes": {
    summary: "Add a note for staff to a player's timeline",
    ...onPlayer,
    audit: { action: "note", subject: "player" },
    body: z.object({ note: reason }),
  },
  "PUT /staff/players/{id}/flags": {
    summary: "Turn features on or off for one player, whatever the club's flags say",
    ...onPlayer,
    audit: { action: "overrideFlags", subject: "player", keep: FLAGS },
    body: replacing(flagChoices),
    refusals: ["desk.erased", "content.editedElsewhere"],
  },
} as const satisfies CallContracts;
