import { z } from "zod";
import { REJECTION_REASONS } from "../rules/identity.ts";
import { MOST_COUNTED } from "../rules/queues.ts";
import type { CallContracts } from "./call.ts";
import { byId, DESK, DESK_READ, namedPlayer, onePage, queueOf, storedAddress, suspicion } from "./desk-fields.ts";
import { day, idInPath, instant, language, listOf, localised, paging } from "./fields.ts";
import { longText } from "./form-fields.ts";

/** Each queue, and the call that lists it. */
export const QUEUE_CALLS = {
  feedback: "GET /staff/feedback",
  documents: "GET /staff/documents",
  held: "GET /staff/held-players",
  adjustments: "GET /staff/adjustments",
  photos: "GET /staff/photos",
  shipments: "GET /staff/shipments",
  claims: "GET /staff/claims",
  notices: "GET /staff/payment-notices",
  suspicions: "GET /staff/suspicions",
  jobs: "GET /staff/failed-jobs",
} as const;
export type QueueName = keyof typeof QUEUE_CALLS;
const QUEUE_NAMES = Object.keys(QUEUE_CALLS) as [QueueName, ...QueueName[]];

const byUuid = z.object({ id: z.uuid() });
const ofPlayer = z.object({ playerId: z.int() });
const WAITING = ["desk.notWaiting"] as const;
const PHOTOS = { access: "staff", roles: ["support", "marketing"] } as const;

export const queueCalls = {
  "GET /staff/queues": {
    summary: "How much waits in each queue that the caller's role may open",
    access: "staff",
    roles: ["support", "marketing", "drawings", "auditor"],
    audit: "none",
    answer: listOf(
      z.object({
        queue: z.enum(QUEUE_NAMES),
        waiting: z.int().describe(`Counted up to ${MOST_COUNTED}.`),
        oldestAt: instant.nullable(),
      }),
    ),
  },

  "GET /staff/feedback": {
    summary: "The messages that wait, oldest first, or those dealt with, newest first",
    ...DESK_READ,
    audit: { action: "list", subject: "feedback" },
    query: z.object({ status: z.enum(["waiting", "answered"]).default("waiting"), ...paging }),
    answer: queueOf(
      z.object({
        id: z.int(),
        ...namedPlayer,
        playerId: z.int().nullable().describe("Null for a guest, whose name and address nobody has checked."),
        subject: z.string(),
        message: z.string(),
        language,
        browser: z.string(),
        sentAt: instant,
        answeredBy: z.string().nullable(),
        reply: z.string().nullable(),
      }),
    ),
  },
  "POST /staff/feedback/{id}/answer": {
    summary: "Mark a message as dealt with, and mail its sender the reply if there is one",
    ...DESK,
    audit: { action: "answer", subject: "feedback" },
    params: byId,
    body: z.object({ reply: longText(5000).trim().default("") }),
    answer: z.object({ playerId: z.int().nullable() }),
    refusals: [...WAITING, "mail.off"],
  },

  "GET /staff/documents": {
    summary: "The identity documents that wait for review, oldest first",
    ...DESK,
    audit: { action: "list", subject: "document" },
    query: onePage,
    answer: listOf(
      z.object({
        id: z.int(),
        ...namedPlayer,
        birthDate: day,
        homeAddress: storedAddress.nullable(),
        sentAt: instant,
        deletedAt: instant,
        namesakeIds: z.array(z.int()).describe("Other players verified under this name and birth date."),
      }),
    ),
  },
  "GET /staff/documents/{id}/image": {
    summary: "An identity document's picture",
    ...DESK,
    audit: { action: "view", subject: "document" },
    params: byId,
    mediaType: "image/webp",
  },
  "POST /staff/documents/{id}/approve": {
    summary: "Verify the player, and delete the picture",
    ...DESK,
    audit: { action: "approve", subject: "document", keep: ["isNamesake"] },
    params: byId,
    body: z.object({ isNamesake: z.boolean().default(false) }),
    refusals: [...WAITING, "document.otherAccount", "document.outdated"],
  },
  "POST /staff/documents/{id}/reject": {
    summary: "Tell the player why the document will not do, and delete the picture",
    ...DESK,
    audit: { action: "decline", subject: "document", keep: ["cause"] },
    params: byId,
    body: z.object({ cause: z.enum(REJECTION_REASONS) }),
    refusals: WAITING,
  },

  "GET /staff/held-players": {
    summary: "The players who match an exclusion and wait for staff",
    ...DESK_READ,
    audit: { action: "list", subject: "player" },
    query: onePage,
    answer: queueOf(
      z.object({
        id: z.int(),
        ...namedPlayer,
        birthDate: day,
        homeAddress: storedAddress.nullable(),
        isExcluded: z.boolean().describe("The exclusion is their own, and no namesake's."),
      }),
    ),
  },

  "GET /staff/photos": {
    summary: "The photos that nobody has looked at, oldest first",
    ...PHOTOS,
    audit: { action: "list", subject: "photo" },
    query: onePage,
    answer: queueOf(z.object({ id: z.uuid(), ...namedPlayer, title: z.string(), uploadedAt: instant })),
  },
  "GET /staff/photos/{id}/image": {
    summary: "A player's photo",
    ...PHOTOS,
    audit: { action: "view", subject: "photo" },
    params: byUuid,
    mediaType: "image/webp",
  },
  "POST /staff/photos/{id}/approve": {
    summary: "Keep a photo, and take it out of the queue",
    ...PHOTOS,
    audit: { action: "approve", subject: "photo" },
    params: byUuid,
    answer: ofPlayer,
    refusals: WAITING,
  },
  "DELETE /staff/photos/{id}": {
    summary: "Delete a photo for good",
    ...PHOTOS,
    audit: { action: "remove", subject: "photo" },
    params: byUuid,
    answer: ofPlayer,
    refusals: WAITING,
  },

  "GET /staff/shipments": {
    summary: "The items that are still to be sent, oldest first",
    ...DESK_READ,
    audit: { action: "list", subject: "shipment" },
    query: onePage,
    answer: queueOf(
      z.object({
        id: z.uuid(),
        playerId: z.int(),
        title: localised,
        quantity: z.int(),
        redeemedAt: instant,
        shipTo: storedAddress.extend({ name: z.string() }),
      }),
    ),
  },
  "GET /staff/shipments/csv": {
    summary: "The oldest 5,000 of those as a file, for labels or a warehouse",
    ...DESK,
    audit: { action: "export", subject: "shipment" },
    query: z.object({ lang: language.optional() }),
    mediaType: "text/csv",
  },
  "POST /staff/players/{playerId}/shipments/{id}/send": {
    summary: "Mark an item as sent, and forget the address",
    ...DESK,
    audit: { action: "ship", subject: "shipment" },
    params: byUuid.extend({ playerId: idInPath }),
    refusals: WAITING,
  },
  "POST /staff/players/{playerId}/shipments/{id}/refund": {
    summary: "Give back what was spent on an item that cannot be sent, and tell the player",
    ...DESK,
    audit: { action: "refund", subject: "shipment" },
    params: byUuid.extend({ playerId: idInPath }),
    refusals: WAITING,
  },

  "GET /staff/suspicions": {
    summary: "The accounts that look like guessing or invite farming, newest first, with the reason",
    ...DESK_READ,
    audit: { action: "list", subject: "suspicion" },
    query: onePage,
    answer: queueOf(suspicion.extend({ ...namedPlayer, isSuspended: z.boolean(), noticedAt: instant })),
  },
  "DELETE /staff/players/{id}/suspicions": {
    summary: "Take a player off that list",
    ...DESK,
    audit: { action: "clearSuspicion", subject: "player" },
    params: byId,
  },

  "GET /staff/failed-jobs": {
    summary: "The jobs that were given up on, newest first",
    ...DESK_READ,
    audit: { action: "list", subject: "job" },
    query: onePage,
    answer: queueOf(
      z.object({
        id: z.uuid(),
        queue: z.string(),
        message: z.string(),
        failedAt: instant,
        playerId: z.int().nullable().describe("Whose mail it was."),
        subject: z.string().nullable(),
      }),
    ),
  },
  "GET /staff/struggling-queues": {
    summary: "The job queues with jobs that have failed and will be tried again unaided",
    ...DESK_READ,
    // A mail server's error may quote a player's address.
    audit: { action: "list", subject: "job" },
    answer: listOf(z.object({ queue: z.string(), count: z.int(), message: z.string() })),
  },
  "POST /staff/failed-jobs/{id}/retry": {
    summary: "Put a failed job back in its queue",
    ...DESK,
    audit: { action: "retry", subject: "job" },
    params: byUuid,
    refusals: WAITING,
  },
  "DELETE /staff/failed-jobs/{id}": {
    summary: "Forget a failed job",
    ...DESK,
    audit: { action: "remove", subject: "job" },
    params: byUuid,
    refusals: WAITING,
  },
} as const satisfies CallContracts;
