import { sql } from "kysely";
import { csvDownload } from "#server/platform/csv/download.ts";
import { pageOfRows } from "#server/platform/database/newest-page.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { refuse } from "#server/platform/refusal.ts";
import { matchesSearch } from "#shared/rules/matches-search.ts";
import { codesOfBatch, listCodeBatches } from "../activities/index.ts";
import { drawWith, selectSummaries, summaryOf } from "../drawings/index.ts";
import { catalogue, saveJackpots } from "../games/index.ts";
import { correctResult, feedResult, listResults, newestFirst, resultOf } from "../results/index.ts";
import { addRewardCodes, setRewardStock } from "../rewards/index.ts";
import { answerRoutes } from "./download-answers.ts";

export const editingRoutes = {
  ...answerRoutes,

  "PUT /staff/rewards/{id}/stock": ({ club, params, body }) => setRewardStock(club, params.id, body.stock, body.was),

  async "POST /staff/rewards/{id}/codes"({ club, params, body, audit }) {
    const lines = body.codes.split(/[\r\n]+/).map((line) => line.trim());
    const codes = lines.filter(Boolean).map((code) => ({ code, url: body.url }));
    const added = await addRewardCodes(club, params.id, codes);
    audit.facts.added = added;
    return { added, skipped: codes.length - added };
  },

  async "GET /staff/code-batches/{id}/codes"({ club, params }) {
    const batch = (await listCodeBatches(club)).find(({ id }) => id === params.id) ?? refuse("request.notFound");
    const { points, expiresOn } = batch.record;
    const rows = codesOfBatch(club, batch).map((codes) => codes.map((code) => [code, points, expiresOn]));
    return csvDownload(`codes-${batch.id}.csv`, ["code", "points", "expiry"], rows);
  },

  async "GET /staff/draw-games"({ club, query }) {
    const games = [...(await catalogue.get(club)).games.values()].filter(
      ({ id, type, name }) =>
        (type === "draw" || type === "quickDraw") &&
        (query.ids?.split(",").includes(`${id}`) ?? true) &&
        matchesSearch(query.q, [`${id}`, name.en, name.es]),
    );
    const { items, total } = pageOf(games, query);
    const withLatest = items.map(async ({ id, name }) => {
      const latest = await newestFirst(club.db, id).limit(1).executeTakeFirst();
      return { id, name, latest: latest ? resultOf(latest) : null };
    });
    return { items: await Promise.all(withLatest), total };
  },

  "GET /staff/games/{id}/results": ({ club, params, query: { drawNumber, ...range } }) =>
    listResults(club.db, params.id, { ...range, firstDraw: drawNumber, lastDraw: drawNumber }),

  "POST /staff/games/{id}/results": ({ club, params, body }) => feedResult(club, params.id, body),

  async "GET /staff/games/{id}/corrections"({ club, params, query }) {
    const corrections = club.db
      .selectFrom("resultCorrections")
      .innerJoin("results", "results.id", "resultId")
      .select(["resultCorrections.correctedAt", "date", "drawNumber", "numbersBefore", "bonusBefore", "reason"])
      .where("gameId", "=", params.id)
      .orderBy("resultCorrections.correctedAt", "desc");
    const { items, total } = await pageOfRows(corrections, query);
    return { items: items.map((item) => ({ ...item, correctedAt: item.correctedAt.toISOString() })), total };
  },

  "POST /staff/games/{id}/corrections"({ club, params, body, audit }) {
    const { drawNumber, drawnAt, date } = body.draw;
    const unnumbered = drawnAt ? { drawnAt: new Date(drawnAt) } : { date };
    const draw = drawNumber === null ? unnumbered : { drawNumber };
    Object.assign(audit.facts, draw);
    return correctResult(club, { ...body, gameId: params.id, draw });
  },

  async "POST /staff/games/{id}/jackpots"({ club, params, body }) {
    if (!(await catalogue.get(club)).games.has(params.id)) refuse("game.unavailable");
    await saveJackpots(club, [{ ...body, gameId: params.id }]);
  },

  async "GET /staff/drawings"({ club, query }) {
    const now = club.now();
    const stage = sql`case when drawn_at is not null then 'drawn' when closed_at is not null or closes_at <= ${now} then 'closed'
      when opens_at <= ${now} then 'open' else 'upcoming' end`;
    const drawings = selectSummaries(club.db)
      .$if(Boolean(query.stage), (all) => all.where(stage, "=", query.stage))
      // What waits comes first, then what is open or to come, soonest first, and then the past.
      .orderBy(sql`array_position(array['closed', 'open', 'upcoming', 'drawn'], ${stage})`)
      .orderBy(sql`greatest(closes_at - ${now}::timestamptz, ${now}::timestamptz - closes_at)`)
      .orderBy("drawings.id");
    const { items, total } = await pageOfRows(drawings, query);
    return { items: items.map((row) => summaryOf(row, now)), total };
  },

  async "POST /staff/drawings/{id}/signature"({ club, params, body }) {
    if (!(await drawWith(club, params.id, body.signature))) refuse("drawing.notWaiting");
  },
} satisfies Routes;
