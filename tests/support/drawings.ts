import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { expect } from "vitest";
import { clubAsOf, holdDrawing } from "#demo/sandbox/hold-drawing.ts";
import { perform } from "#server/cli/tasks.ts";
import { entrySteps, insertPromotion } from "#server/features/drawings/index.ts";
import { writeIn } from "#server/platform/database/guarded-write.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";

export const cash = (dollars, count = 1) => ({ name: { en: "Cash" }, valueCents: dollars * 100, count });

/** A weekly promotion from today, for the sandbox's scratch tickets. */
export function promotionFor(club, changes = {}) {
  const words = { en: `Promotion ${randomUUID().slice(0, 8)}` };
  return {
    ...{ kind: "tickets", name: words, description: words, rules: words, multiplier: 1, gameIds: [1401] },
    prizes: [cash(1000)],
    schedule: { startsOn: club.today(), repeats: "weekly" },
    ...changes,
  };
}

/** A drawing of one day, the club's today, in which each player has that many entries. */
export function enteredDrawing(club, entries, changes) {
  const oneDay = { schedule: { startsOn: club.today(), repeats: "never" }, endsOn: club.today() };
  const promotion = promotionFor(club, { kind: "points", gameIds: [], ...oneDay, ...changes });
  return club.transaction(async (trx) => {
    const promotionId = await insertPromotion(club, trx, promotion);
    const { id } = await trx
      .selectFrom("drawings")
      .select("id")
      .where("promotionId", "=", promotionId)
      .executeTakeFirst();
    await writeIn(
      trx,
      entries.flatMap(([player, count]) => entrySteps(player.id, "test", [{ drawingId: id, count }], club.now())),
    );
    return id;
  });
}

/** Without moving the clock: the drawing closed yesterday, and has just been drawn. */
export async function pastDrawing({ club }, players, changes) {
  const then = clubAsOf(club, new Date(club.now().getTime() - 2 * DAY_MS));
  const id = await enteredDrawing(
    then,
    players.map((player) => [player, 3]),
    changes,
  );
  await holdDrawing(club, id);
  return id;
}

/** Resolves to the prize's id. */
export async function winPrize(demo, player, changes) {
  await pastDrawing(demo, [player], changes);
  return (await demo.api("GET /me/prizes", player)).body.items[0].id;
}

/** A command's work, in process. Resolves to what it would print. */
export async function command({ club }, name, options = {}, file = "") {
  const lines = [];
  const print = async (text) => void lines.push(text);
  await perform(club, { name, options }, { input: Readable.from([Buffer.from(file)]), print, note: print });
  return lines.join("\n");
}

export const ADDRESS = { address1: "7 Winner Way", city: "Tempe", state: "AZ", country: "US", zipCode: "85281" };

export const claim = (node, { token }, id, body) =>
  node.api(`POST /me/prizes/${id}/claim`, { token, body: { address: ADDRESS, ...body } });

export const drawingOf = async (node, id, player) => (await node.api(`GET /drawings/${id}`, player)).body;

/** The two published files. */
export async function filesOf(node, id) {
  const [proof, entries] = await Promise.all(
    ["proof", "entries"].map((file) => node.api(`GET /drawings/${id}/${file}`)),
  );
  return { proof: proof.body, entries: entries.body };
}

/** The players in the order in which the drawing picked them. */
export async function inPickedOrder(node, id, players) {
  const seen = await Promise.all(players.map((player) => drawingOf(node, id, player)));
  return seen[0].picks.map(({ pseudonym }) => players[seen.findIndex(({ mine }) => mine.pseudonym === pseudonym)]);
}

/** The player's mail with this in its subject, once the queue is empty. */
export async function mailAbout(demo, { email }, subject) {
  const waiting = () => demo.rows("select from pgboss.job where name = 'mail' and state < 'completed'");
  await expect.poll(waiting, { timeout: 20_000 }).toEqual([]);
  return (await demo.mailTo(email)).filter((mail) => mail.subject.includes(subject));
}

/** Ends the sample promotions, and lets go of their crowd, so that moving the clock holds only a test's own drawings. */
export async function withoutSampleDrawings(demo) {
  await demo.rows("update promotions set ends_on = $1 where ends_on is null", [demo.club.today()]);
  await demo.rows("delete from drawing_entries where drawing_id in (select id from drawings where closed_at is null)");
  await demo.rows("update awards set due_at = null");
}
