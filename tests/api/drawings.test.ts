import { beforeAll, describe, expect, test } from "vitest";
import { calls } from "#shared/contracts/index.ts";
import { verifyDrawing } from "#shared/drawings/verify-drawing.ts";
import { roundTime } from "#shared/rules/beacon-round.ts";
import { addDays, DAY_MS, HOUR_MS } from "#shared/rules/club-time.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import {
  cash,
  claim,
  command,
  drawingOf,
  filesOf,
  inPickedOrder,
  mailAbout,
  promotionFor,
  withoutSampleDrawings,
} from "../support/drawings.ts";

describe.each(ENGINES)("drawings on %s", (engine) => {
  const demo = demoForSuite(engine);
  beforeAll(() => withoutSampleDrawings(demo));

  const moveTo = (time) => demo.sandbox("/clock", { now: new Date(time).toISOString() });
  const save = (promotion, id) => command(demo, "savePromotion", { id }, JSON.stringify(promotion));
  const drawingsOf = async (id, query = "") => (await demo.api(`GET /promotions/${id}/drawings?${query}`)).body.items;
  const verdictOn = async (id, options) => {
    const { proof, entries } = await filesOf(demo, id);
    return verifyDrawing(proof, new Blob([entries]), { allowSandbox: true, ...options });
  };

  async function start(changes) {
    const promotion = promotionFor(demo.club, changes);
    const id = Number(/\d+/.exec(await save(promotion))[0]);
    return { id, name: promotion.name.en, drawingId: (await drawingsOf(id)).at(-1).drawingId };
  }

  test("every past drawing of the sample club verifies, and its answers fit their contracts", async () => {
    const winners = (await demo.api("GET /winners?size=100")).body;
    expect(calls["GET /winners"].answer.parse(winners)).toEqual(winners);
    const ids = new Set(winners.items.map(({ drawingId }) => drawingId));
    expect(ids.size).toBeGreaterThanOrEqual(4);
    for (const id of ids) {
      expect((await verdictOn(id)).failed).toBeNull();
      const details = await drawingOf(demo, id, await demo.player());
      expect(calls["GET /drawings/{id}"].answer.parse(details)).toEqual(details);
    }
    const listed = (await demo.api("GET /promotions?show=all")).body.items;
    expect(listed.map(({ stage }) => stage)).toEqual(["open", "open", "open", "upcoming", "drawn"]);
    expect((await demo.api("GET /promotions?show=all&skip=1&size=2&page=1")).body.items).toEqual(listed.slice(3));
  });

  test("a promotion goes from ticket entry through close, draw and claim to an alternate", async () => {
    const { id, name, drawingId } = await start({ prizes: [cash(50), cash(1000)] });
    const [players, tickets] = [await demo.players(4, { verified: true }), await demo.tickets(6)];
    for (const [place, player] of [...players, players[0]].entries()) await demo.enter(player, tickets[place]);
    const open = await drawingOf(demo, drawingId, players[0]);
    expect(open).toMatchObject({ stage: "open", entryCount: 25, mine: { myEntries: 10, pseudonym: null } });
    expect((await filesOf(demo, drawingId)).entries.key).toBe("drawing.notClosed");

    await moveTo(open.entriesCloseAt);
    const { stage, commitment, mine } = await drawingOf(demo, drawingId, players[0]);
    expect([stage, (await filesOf(demo, drawingId)).proof.key]).toEqual(["closed", "drawing.notDrawn"]);
    expect(roundTime(commitment.round) - new Date(open.drawDate)).toBeLessThan(3000);
    const ownLine = `${mine.pseudonym},10`;
    const [sealed] = await mailAbout(demo, players[0], `Your entries are in: ${name}`);
    for (const part of [ownLine, commitment.entriesHash, `round: ${commitment.round}`, "sandbox"]) {
      expect(sealed.text).toContain(part);
    }
    await demo.enter(players[0], tickets[5]);
    const [next] = await drawingsOf(id, "when=active");
    expect(next).toMatchObject({ number: 2, entryCount: 5, entriesOpenAt: open.entriesCloseAt });

    await moveTo(roundTime(commitment.round) - 5000);
    expect((await drawingOf(demo, drawingId)).picks).toEqual([]);
    await moveTo(roundTime(commitment.round));
    expect((await verdictOn(drawingId, { mailedHash: commitment.entriesHash, ownLine })).failed).toBeNull();
    const [first, second, alternate] = await inPickedOrder(demo, drawingId, players);
    const outcomeOf = async (player) => (await drawingOf(demo, drawingId, player)).mine;
    const [top, lesser] = [(await outcomeOf(first)).award, (await outcomeOf(second)).award];
    expect([top.valueCents, lesser.valueCents, (await outcomeOf(alternate)).result]).toEqual([
      100_000,
      5000,
      "alternate",
    ]);
    expect(await mailAbout(demo, first, `You won: ${name}, drawing 1`)).toHaveLength(1);
    expect((await claim(demo, second, lesser.id)).body.status).toBe("claimed");

    await moveTo(Date.parse(top.claimBy) - HOUR_MS);
    expect(Date.parse(top.claimBy) - roundTime(commitment.round)).toBeGreaterThan(180 * DAY_MS);
    expect((await outcomeOf(first)).award.status).toBe("unclaimed");
    expect(await mailAbout(demo, first, "1 day left")).toHaveLength(1);
    await moveTo(top.claimBy);
    expect((await claim(demo, first, top.id)).body.key).toBe("prize.passedOn");
    expect((await outcomeOf(second)).award.status).toBe("claimed");
    const passed = (await outcomeOf(alternate)).award;
    expect(Date.parse(passed.claimBy) - Date.parse(top.claimBy)).toBe(181 * DAY_MS);
    expect((await claim(demo, alternate, passed.id)).body).toMatchObject({ status: "claimed", valueCents: 100_000 });

    const history = async (query) => (await demo.api(`GET /me/drawings?${query}`, players[0])).body.items;
    const [later, earlier] = (await history("")).filter(({ promotionId }) => promotionId === id);
    expect([later.myEntries, later.result, earlier.myEntries]).toEqual([5, "won", 10]);
    expect((await drawingOf(demo, later.drawingId, players[0])).mine.pseudonym).not.toBe(mine.pseudonym);
    expect(await history(`from=${demo.club.today()}`)).toEqual([]);
    expect(await history("to=2020-01-01")).toEqual([]);
  });

  test("terms get a new version until the first entry, and then freeze; a promotion can still be ended", async () => {
    const { id } = await start();
    await save({ multiplier: 3 }, id);
    const [{ drawingId }] = await drawingsOf(id, "when=active");
    await demo.enter(await demo.player(), await demo.ticket());
    expect(await drawingOf(demo, drawingId)).toMatchObject({ rulesVersion: 2, entryCount: 15 });

    for (const change of [{ rules: { en: "Other" } }, { prizes: [cash(1)] }, { gameIds: [1402] }]) {
      await expect(save(change, id)).rejects.toThrow("its terms cannot change");
    }
    await expect(demo.rows("update promotions set multiplier = 9 where id = $1", [id])).rejects.toThrow("freeze");
    await expect(save({ schedule: { startsOn: "soon" } }, id)).rejects.toThrow("schedule.startsOn");
    await expect(save({ endsOn: "9999-12-31" }, id)).rejects.toThrow("year 9000");
    await expect(save({ gameIds: [1401, 14020] }, id)).rejects.toThrow("No game has the id 14020");
    await expect(start({ gameIds: [14020] })).rejects.toThrow("No game has the id 14020");
    await save({ name: { en: "Renamed" }, gameIds: [1401, 1402], endsOn: demo.club.today() }, id);
    expect(await drawingsOf(id)).toMatchObject([{ drawingId, name: { en: "Renamed" } }]);
  });

  test("a progressive prize grows with each entry, falls with a cancelled ticket, and stops at its maximum", async () => {
    const { drawingId } = await start({ prizes: [cash(10)], progressive: { centsPerEntry: 20, maxCents: 1250 } });
    const [player, tickets] = [await demo.player(), await demo.tickets(4)];
    const values = [];
    const note = async () => values.push((await drawingOf(demo, drawingId)).prizes[0].valueCents);
    for (const ticket of tickets.slice(0, 2)) await demo.enter(player, ticket).then(note);
    await demo.moveClockBy(1000);
    await demo.api("POST /ticket-cancellations", { token: demo.feedKey, body: { tickets: [tickets[0]] } }).then(note);
    for (const ticket of tickets.slice(2)) await demo.enter(player, ticket).then(note);
    expect(values).toEqual([1100, 1200, 1100, 1200, 1250]);
  });

  test("the database refuses to alter a drawing, its entries, its file or who has won", async () => {
    const { id } = await demo.sandbox("/drawings", { entries: [3, 1, 4, 1, 5], winners: 1 });
    const before = await filesOf(demo, id);
    for (const statement of [
      "update drawings set picks = array[picks[2], picks[1]] || picks[3:] where id = $1",
      "update drawings set drawn_at = null, signature = null, picks = null, picked_player_ids = null where id = $1",
      "update drawings set commitment = '{}' where id = $1",
      "delete from drawings where id = $1",
      "insert into drawing_entries values (1, $1, 1, 'late')",
      "update drawing_entries set count = 9 where drawing_id = $1",
      "delete from drawing_entries where drawing_id = $1",
      "update drawing_files set lines = '' where drawing_id = $1",
      "update awards set player_id = 1 where drawing_id = $1",
      "delete from awards where drawing_id = $1",
      `insert into awards (drawing_id, place, pick, player_id, prize_name, value_cents, awarded_at, claim_by, status)
      select id, 0, 2, picked_player_ids[3], '{}', 1, drawn_at, drawn_at, 'expired' from drawings where id = $1`,
    ]) {
      await expect(demo.rows(statement, [id]), statement).rejects.toThrow(
        /altered|append-only|facts changed|next pick/,
      );
    }
    await demo.rows("insert into drawing_files values ($1, 1, 1, 'late,1\n')", [id]);
    expect(await filesOf(demo, id)).toEqual(before);
  });

  test("a file of several parts verifies, and a drawing that nobody entered ends with no winners", async () => {
    const counts = Array.from({ length: 2100 }, (_, place) => 1 + (place % 9));
    const { id } = await demo.sandbox("/drawings", { entries: counts, winners: 20 });
    await demo.rows("delete from drawing_notices where subject_id = $1", [id]);
    const { proof, entries } = await filesOf(demo, id);
    expect(entries.match(/(?<=,)\d+(?=\n)/g).sort()).toEqual(counts.map(String).sort());
    // Any other order could say something of the players, such as who joined first.
    expect(entries.match(/^\w+/gm)).toEqual(entries.match(/^\w+/gm).sort());
    expect([proof.picks.length, (await verdictOn(id)).failed]).toEqual([25, null]);

    const { drawingId } = await start();
    await demo.moveClockBy(7 * DAY_MS);
    expect(await drawingOf(demo, drawingId)).toMatchObject({ stage: "drawn", entryCount: 0, picks: [] });
  });

  test("alerts go once, and only to those who asked: opening, closing, results and a jackpot", async () => {
    const [asked, silent] = await demo.players(2);
    const topics = ["PROMOTIONS_EMAIL", "SECOND_CHANCE", "DRAW_ALERTS", "DRAWING_RESULTS", "BIG_JACKPOTS"];
    await demo.api("PUT /me/preferences", { token: asked.token, body: { topics } });
    const told = async (subject) => [
      (await mailAbout(demo, asked, subject)).length,
      (await mailAbout(demo, silent, subject)).length,
    ];

    const { name, drawingId } = await start({
      schedule: { startsOn: addDays(demo.club.today(), 1), repeats: "weekly" },
    });
    await demo.moveClockBy(0);
    expect(await told(name)).toEqual([0, 0]);
    const { entriesOpenAt, entriesCloseAt, drawDate } = await drawingOf(demo, drawingId);
    await moveTo(entriesOpenAt);
    // With two billion entries, a third player wins.
    const holders = [
      [asked, 1],
      [silent, 1],
      [await demo.player(), 2e9],
    ];
    for (const [{ id }, count] of holders)
      await demo.rows("insert into drawing_entries values ($1, $2, $3, '')", [id, drawingId, count]);
    for (const time of [Date.parse(entriesCloseAt) - DAY_MS, entriesCloseAt, Date.parse(drawDate) + 3000])
      await moveTo(time);
    for (const subject of ["Now open", "Closing soon", "The winners are in"]) {
      expect(await told(`${subject}: ${name}`)).toEqual([1, 0]);
    }

    const alerts = [{ gameId: 502, amountCents: 90_000_000 }];
    for (const { token } of [asked, silent]) await demo.api("PUT /me/jackpot-alerts", { token, body: { alerts } });
    for (const amountCents of [89_000_000, 90_000_000, 95_000_000, 1_000_000, 91_000_000]) {
      const body = { date: demo.club.today(), status: "open", amountCents };
      await demo.api("POST /games/502/jackpots", { token: demo.feedKey, body });
      await demo.moveClockBy(0);
    }
    expect(await told("has reached")).toEqual([2, 0]);
    expect(await told("has reached $950,000")).toEqual([0, 0]);

    await demo.api("PUT /me/preferences", { token: asked.token, body: { topics: ["DRAW_ALERTS", "WINNING_NUMBERS"] } });
    const game = await demo.sandbox("/games", { type: "draw", numbers: 3, max: 40 });
    for (const [drawNumber, daysAgo] of [
      [1, 5],
      [2, 0],
    ]) {
      const body = { drawNumber, drawnAt: new Date(demo.club.now() - daysAgo * DAY_MS), numbers: [drawNumber, 17, 33] };
      await demo.api(`POST /games/${game.id}/results`, { token: game.feedKey, body });
    }
    await demo.moveClockBy(0);
    const numbers = (await mailAbout(demo, asked, "Winning numbers")).flatMap(
      ({ text }) => /\d, 17, 33/.exec(text) ?? [],
    );
    expect(numbers).toEqual(["2, 17, 33"]);
  });
});
