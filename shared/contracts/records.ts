import { z } from "zod";
import { ACTIVITY_TYPES, type ActivityType } from "../rules/activity-types.ts";
import { GAME_TYPES } from "../rules/game-types.ts";
import { MEDIA_PAGE_NAMES } from "../rules/media-pages.ts";
import { RECORD_KINDS, RECORD_STATUSES, type RecordKind } from "../rules/record-kinds.ts";
import { REWARD_TYPES } from "../rules/reward-types.ts";
import { activityDetails, activitySetups } from "./activity-records.ts";
import type { CallContract } from "./call.ts";
import { codeBatchRecord } from "./code-batch-record.ts";
import { contentDetails, publication } from "./content-records.ts";
import {
  databaseInteger,
  day,
  idInPath,
  instant,
  language,
  listOf,
  localised,
  orNull,
  paging,
  publishingState,
  text,
} from "./fields.ts";
import { picked, searching } from "./form-fields.ts";
import { bonusCampaignRecord, gameRecord, tagRecord, tagTypeRecord } from "./game-records.ts";
import { mailCategory } from "./mail-settings.ts";
import { promotionRecord } from "./promotion-records.ts";
import { newRevealGame } from "./reveals.ts";
import { rewardDraft } from "./reward-draft.ts";
import { bundleDraft } from "./store.ts";
import { sweepstakesDraft } from "./sweepstakes-draft.ts";

const { state, position, startsAt, endsAt } = publication.shape;
const publishing = { state, position, startsAt, endsAt };

// These only gather fields. What holds between them is checked by the use cases, which the seed and commands share.
const published = <Fields extends z.ZodRawShape>(fields: Fields): z.ZodObject<Fields & typeof publishing> =>
  z.strictObject({ ...fields, ...publishing }) as never;

const activityOf = (type: ActivityType): z.ZodObject =>
  published({
    type: z.literal(type),
    ...activityDetails.shape,
    setup: (activitySetups[type] as z.ZodType).prefault({}),
  });
const PLAIN_ACTIVITIES = ACTIVITY_TYPES.filter((type) => type !== "collection");
const { cap: _, ...collectionDetails } = activityDetails.shape;

/** Each kind of record as the console reads and writes it. */
export const recordSchemas = {
  games: gameRecord,
  tags: tagRecord,
  "tag-types": tagTypeRecord,
  promotions: z.strictObject({
    ...promotionRecord.shape,
    kind: z.enum(["tickets", "points"]).default("tickets"),
    revealGameId: orNull(picked("GET /staff/reveal-games")),
    state: publishingState,
  }),
  sweepstakes: sweepstakesDraft,
  "reveal-games": newRevealGame,
  rewards: rewardDraft,
  activities: z.discriminatedUnion("type", PLAIN_ACTIVITIES.map(activityOf) as [z.ZodObject]),
  collections: published({ ...collectionDetails, setup: activitySetups.collection }),
  "bonus-campaigns": bonusCampaignRecord,
  "code-batches": codeBatchRecord,
  bundles: bundleDraft,
  slides: published(contentDetails.slide.shape),
  tiles: published(contentDetails.tile.shape),
  recommendations: published(contentDetails.recommendation.shape),
  greetings: published(contentDetails.greeting.shape),
  pages: z.strictObject({ ...contentDetails.page.shape, state, startsAt }),
  "preference-categories": mailCategory,
} satisfies Record<RecordKind, z.ZodType>;

export type RecordOf<Kind extends RecordKind> = z.output<(typeof recordSchemas)[Kind]>;

/** Redemptions change stock, so it is part of a reward only as it is added. */
const newReward = rewardDraft.safeExtend({ stock: orNull(databaseInteger) });

const TYPES: Partial<Record<RecordKind, readonly string[]>> = {
  games: GAME_TYPES,
  promotions: ["tickets", "points"],
  rewards: REWARD_TYPES,
  activities: PLAIN_ACTIVITIES,
  pages: MEDIA_PAGE_NAMES,
};

const figure = z.int().nullish();
const summary = z.object({
  id: z.int(),
  name: localised,
  internalName: z.string().nullish(),
  externalId: z.string().nullish(),
  status: z.enum(RECORD_STATUSES),
  type: z.string().optional(),
  imageUrl: z.string().nullish(),
  firstDay: day.nullish(),
  lastDay: day.nullish(),
  publishAt: instant.optional().describe("Of a draft that is to be published then."),
  lacksSpanish: z.boolean().describe("Some of its text is in English only."),
  priceCents: figure,
  topPrizeCents: figure,
  cost: figure,
  points: figure,
  tokens: figure,
  percent: figure,
  stock: figure.describe("Null for no limit."),
  count: figure,
  used: figure,
  position: figure,
  group: localised.nullish(),
});
export type RecordSummary = z.output<typeof summary>;

const params = z.object({ id: idInPath });
const seen = z.object({
  revision: text(64).describe("As it was read. If the record has changed since, nothing is done."),
});
const listQuery = z.object({
  ...searching,
  status: z.enum(RECORD_STATUSES).optional(),
  type: z.string().optional(),
  ...paging,
});
const stored = summary.extend({ revision: z.string(), record: z.unknown() });
const publicationBody = z.object({ publishAt: instant.nullable().describe("Null leaves it a draft.") });
const previewQuery = z.object({ lang: language.default("en") });

type Staff<Fields> = { summary: string; access: "staff" } & Fields;
type Stored = { answer: typeof stored };
type Calls<Name extends string, Contract> = Record<Name, Staff<Contract>>;

/** The kinds share one type, so that the console and the handlers are each written once. */
export type RecordCalls = Calls<
  `GET /staff/${RecordKind}`,
  { query: typeof listQuery; answer: ReturnType<typeof listOf<typeof summary>> }
> &
  Calls<`GET /staff/${RecordKind}/{id}`, Stored & { params: typeof params }> &
  Calls<`POST /staff/${RecordKind}`, Stored & { body: z.ZodUnknown }> &
  Calls<`PUT /staff/${RecordKind}/{id}`, Stored & { params: typeof params; query: typeof seen; body: z.ZodUnknown }> &
  Calls<`PUT /staff/${RecordKind}/{id}/publication`, { params: typeof params; body: typeof publicationBody }> &
  Calls<`DELETE /staff/${RecordKind}/{id}`, { params: typeof params; query: typeof seen }> &
  Calls<
    `GET /staff/${RecordKind}/{id}/preview`,
    { params: typeof params; query: typeof previewQuery; mediaType: string }
  >;

function callsOf(kind: RecordKind): Record<string, CallContract> {
  const {
    subject,
    editors = ["marketing"],
    readers = [],
    hasPreview,
    isRemovable,
    isAnnouncedEarly,
  } = RECORD_KINDS[kind];
  const [path, record, types] = [`/staff/${kind}`, recordSchemas[kind], TYPES[kind]];
  const reading = { access: "staff", roles: [...editors, ...readers, "auditor"], audit: "none" } as const;
  const editing = (action: "add" | "change" | "remove"): Omit<CallContract, "summary"> => ({
    access: "staff",
    roles: editors,
    audit: { action, subject, keep: ["state"] },
    maxBodyBytes: 2_000_000,
    refusals: action === "add" ? [] : ["content.editedElsewhere"],
  });
  const answer = stored.extend({ record });
  const type = types && z.enum(types).optional();
  return {
    [`GET ${path}`]: {
      summary: `List ${kind}, drafts too`,
      ...reading,
      query: type ? listQuery.extend({ type }) : listQuery.omit({ type: true }),
      answer: listOf(type ? summary.extend({ type }) : summary),
    },
    [`GET ${path}/{id}`]: { summary: `Read one of the ${kind}`, ...reading, params, answer },
    [`POST ${path}`]: {
      summary: `Add to the ${kind}`,
      ...editing("add"),
      body: kind === "rewards" ? newReward : record,
      status: 201,
      answer,
    },
    [`PUT ${path}/{id}`]: {
      summary: `Replace one of the ${kind}`,
      ...editing("change"),
      params,
      query: seen,
      body: record,
      answer,
    },
    ...(isAnnouncedEarly && {
      [`PUT ${path}/{id}/publication`]: {
        summary: "Have a draft published at a set time, as it then stands",
        ...editing("change"),
        audit: { action: "schedule", subject, keep: ["publishAt"] },
        params,
        body: publicationBody,
      },
    }),
    ...(isRemovable && {
      [`DELETE ${path}/{id}`]: { summary: `Remove one of the ${kind}`, ...editing("remove"), params, query: seen },
    }),
    ...(hasPreview && {
      [`GET ${path}/{id}/preview`]: {
        summary: "The site's page as a player would see it if this were published now. Nothing is stored",
        ...reading,
        params,
        query: previewQuery,
        mediaType: "text/html",
      },
    }),
  };
}

export const recordCalls = Object.assign(
  {},
  ...(Object.keys(RECORD_KINDS) as RecordKind[]).map(callsOf),
) as RecordCalls;
