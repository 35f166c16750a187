import { sql } from "kysely";
import { newestPage } from "#server/platform/database/newest-page.ts";
import type { CallRequest, Handlers, Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Calls } from "#shared/contracts/index.ts";
import { FLAGS } from "#shared/rules/flags.ts";
import { matchesSearch } from "#shared/rules/matches-search.ts";
import { SECTION_NAMES, type SettingSection } from "#shared/rules/setting-sections.ts";
import { catalogue } from "../games/index.ts";
import { addKey, identifyKey, listKeys, revokeKey } from "../keys/index.ts";
import { checklist } from "./checklist.ts";
import { testMail } from "./mail-test.ts";
import { readSection, saveSection } from "./sections.ts";

type SectionRequest = CallRequest<Calls["PUT /staff/settings/brand"]>;

function routesOf(section: SettingSection): [string, unknown][] {
  async function save({ club, query, body, audit }: SectionRequest): Promise<unknown> {
    for (const [name, value] of await saveSection(club, section, query.revision, body)) {
      audit.facts[name] = typeof value === "number" || typeof value === "boolean" || value === null ? value : "…";
    }
    return readSection(club, section);
  }
  return [
    [`GET /staff/settings/${section}`, ({ club }: SectionRequest) => readSection(club, section)],
    [`PUT /staff/settings/${section}`, save],
  ];
}

const sectionRoutes = Object.fromEntries(SECTION_NAMES.flatMap(routesOf)) as Pick<
  Handlers<Calls>,
  `${"GET" | "PUT"} /staff/settings/${SettingSection}`
>;

export const setupRoutes = {
  ...sectionRoutes,

  "GET /staff/setup": async ({ club }) => ({ steps: await checklist(club) }),

  "POST /staff/mail-tests": async ({ club, caller, exchange }) => ({
    failure: await testMail(club, { email: caller.email, language: exchange.language }),
  }),

  async "GET /staff/flag-overrides"({ club, query }) {
    const overridden = club.db
      .selectFrom("players")
      .select(["id", "email", "flagOverrides"])
      .where(sql<boolean>`flag_overrides <> '{}'`)
      .where("status", "<>", "erased");
    const matching = query.flag ? overridden.where(sql<boolean>`flag_overrides ? ${query.flag}`) : overridden;
    const { items, total } = await newestPage(matching, ["id"], query);
    const players = items.map(({ id, email, flagOverrides }) => ({
      id,
      email,
      on: FLAGS.filter((flag) => flagOverrides[flag] === true),
      off: FLAGS.filter((flag) => flagOverrides[flag] === false),
    }));
    return { items: players, total };
  },

  async "GET /staff/keys"({ club, query }) {
    const { games } = await catalogue.get(club);
    const matching = (await listKeys(club)).filter(({ name }) => matchesSearch(query.q, [name]));
    const { items, total } = pageOf(matching, query);
    const keys = items.map(({ id, name, tillOnly, onlyGameId, createdAt, revokedAt }) => ({
      id,
      name,
      use: tillOnly ? ("till" as const) : onlyGameId === null ? ("feed" as const) : ("game" as const),
      game: games.get(onlyGameId ?? -1)?.name ?? null,
      createdAt: createdAt.toISOString(),
      revokedAt: revokedAt?.toISOString() ?? null,
    }));
    return { items: keys, total };
  },

  async "POST /staff/keys"({ club, body, audit }) {
    const onlyGameId = body.use === "game" ? body.gameId : null;
    if (onlyGameId !== null && !(await catalogue.get(club)).games.has(onlyGameId)) {
      refuse("request.invalid", { field: "gameId", detail: "There is no such game" });
    }
    Object.assign(audit.facts, { use: body.use, gameId: onlyGameId ?? undefined });
    const key = await addKey(club, body.name, { tillOnly: body.use === "till", onlyGameId });
    const added = key && (await identifyKey(club, key));
    if (!key || !added) refuse("request.invalid", { field: "name", detail: "A working key already has this name" });
    return { id: added.keyId, key };
  },

  async "DELETE /staff/keys/{id}"({ club, params }) {
    if (!(await revokeKey(club, { id: params.id }))) refuse("request.notFound");
  },
} satisfies Routes;
