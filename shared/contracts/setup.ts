import { z } from "zod";
import { FLAGS } from "../rules/flags.ts";
import { SECTION_NAMES, SETTING_SECTIONS, type SettingSection } from "../rules/setting-sections.ts";
import type { CallContracts } from "./call.ts";
import { idInPath, instant, listOf, localised, paging, text } from "./fields.ts";
import { picked } from "./form-fields.ts";
import { clubSettings } from "./settings.ts";

const storedSection = z.object({ revision: z.string(), values: z.record(z.string(), z.unknown()) });

const readSection = {
  summary: "One section of the club's settings",
  access: "staff",
  roles: ["auditor"],
  audit: "none",
  answer: storedSection,
} as const;

const saveSection = {
  summary: "Replace one section of the club's settings. What is left out returns to its default",
  access: "staff",
  roles: [],
  audit: { action: "change", subject: "settings" },
  query: z.object({
    revision: text(64).describe("As it was read. If the section has changed since, nothing is done."),
  }),
  answer: storedSection,
  refusals: ["content.editedElsewhere"],
} as const;

type SectionCalls = Record<`GET /staff/settings/${SettingSection}`, typeof readSection> &
  Record<`PUT /staff/settings/${SettingSection}`, typeof saveSection & { body: z.ZodType<object, unknown> }>;

/** Fifty vendors' games, each with its text in both languages and a pay table. */
const MAX_SECTION_BYTES = 1024 * 1024;

const sectionCalls = Object.fromEntries(
  SECTION_NAMES.flatMap((section) => {
    const body = z.strictObject(
      Object.fromEntries(SETTING_SECTIONS[section].map((name) => [name, clubSettings.shape[name]])),
    );
    return [
      [`GET /staff/settings/${section}`, readSection],
      [`PUT /staff/settings/${section}`, { ...saveSection, body, maxBodyBytes: MAX_SECTION_BYTES }],
    ];
  }),
) as SectionCalls;

const SETUP_STEPS = [
  "brand",
  "region",
  "mail",
  "identity",
  "payments",
  "terms",
  "game",
  "tickets",
  "promotion",
  "reward",
] as const;

const setupStep = z.object({
  name: z.enum(SETUP_STEPS),
  status: z.enum(["done", "toDo", "optional"]),
  /** Why a step is not done, where that is not simply that nobody has begun it. */
  lack: z.enum(["logo", "boundary", "mailServer", "sandbox", "privacy", "unpublished"]).nullable(),
});
export type SetupStep = z.output<typeof setupStep>;

const keyName = text(100).trim().min(1);

export const setupCalls = {
  ...sectionCalls,
  "GET /staff/setup": {
    summary: "The steps that open a club, each judged from its present state",
    access: "staff",
    roles: [],
    audit: "none",
    answer: z.object({ steps: z.array(setupStep) }),
  },
  "POST /staff/mail-tests": {
    summary: "Send the caller a message now, to see whether the mail server takes it",
    access: "staff",
    roles: [],
    audit: { action: "sendTest", subject: "mailServer" },
    answer: z.object({ failure: z.string().nullable().describe("The mail server's codes, if it did not.") }),
    refusals: ["mail.off"],
  },
  "GET /staff/flag-overrides": {
    summary: "The players whose flags are set apart from the club's",
    access: "staff",
    roles: ["auditor"],
    audit: { action: "list", subject: "player", keep: ["flag"] },
    query: z.object({ flag: z.enum(FLAGS).optional(), ...paging }),
    answer: listOf(
      z.object({ id: z.int(), email: z.string(), on: z.array(z.enum(FLAGS)), off: z.array(z.enum(FLAGS)) }),
    ),
  },
  "GET /staff/keys": {
    summary: "The keys of feeds and tills, working ones first",
    access: "staff",
    roles: ["auditor"],
    audit: "none",
    query: z.object({ q: text(200).trim().optional(), ...paging }),
    answer: listOf(
      z.object({
        id: z.int(),
        name: z.string(),
        use: z.enum(["feed", "game", "till"]),
        game: localised.nullable(),
        createdAt: instant,
        revokedAt: instant.nullable(),
      }),
    ),
  },
  "POST /staff/keys": {
    summary: "Make a key. It is not stored, and this is the only answer that holds it",
    access: "staff",
    roles: [],
    audit: { action: "add", subject: "key" },
    body: z.discriminatedUnion("use", [
      z.strictObject({ use: z.literal("till"), name: keyName }),
      z.strictObject({ use: z.literal("game"), name: keyName, gameId: picked("GET /staff/games") }),
      z.strictObject({ use: z.literal("feed"), name: keyName }),
    ]),
    status: 201,
    answer: z.object({ id: z.int(), key: z.string() }),
  },
  "DELETE /staff/keys/{id}": {
    summary: "Stop a key from working",
    access: "staff",
    roles: [],
    audit: { action: "revoke", subject: "key" },
    params: z.object({ id: idInPath }),
  },
} as const satisfies CallContracts;
