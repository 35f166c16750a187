import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { addPromotion } from "#server/features/drawings/index.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { seededRandom, shuffled } from "#widgets/games/kit/seeded-random.ts";
import { playersClub } from "../support/command.ts";
import { scratchFile } from "../support/databases.ts";
import { openTestClub } from "../support/demo.ts";
import { filesOf, promotionFor, withoutSampleDrawings } from "../support/drawings.ts";
import { clearedPlayers } from "../support/rewards.ts";
import { startRig } from "./rig.ts";
import { newModel, REWARD_COST, START, traffic } from "./traffic.ts";

const SIZE = process.env.FULL_TESTS
  ? { nodes: 3, rounds: 12, players: 200, tickets: 20_000, stock: 1500 }
  : { nodes: 2, rounds: 1, players: 20, tickets: 2000, stock: 60 };
const ENTRIES_A_TICKET = 5;

test("through kills, crashes and stalls, what was acknowledged exists exactly once", { timeout: 600_000 }, async () => {
  const random = seededRandom(fc.readConfigureGlobal().seed);
  const rig = await startRig(SIZE.nodes);
  const club = await openTestClub({ ...rig.env, LOG_LEVEL: "error" });
  onTestFinished(() => club.close().finally(rig.stop));
  club.log.level = "silent";
  const rows = async (text, values) => (await club.execute(text, values)).rows;

  const [first] = rig.nodes;
  await withoutSampleDrawings({ club, rows });
  const promotionId = await addPromotion(club, promotionFor(club));
  const players = (await clearedPlayers(first, SIZE.players, START)).map(newModel);
  const tickets = await first.tickets(SIZE.tickets);
  const { id: rewardId } = await first.sandbox("/rewards", { type: "COUPON", cost: REWARD_COST, stock: SIZE.stock });
  const { run, seen, untilAnswered } = traffic({ nodes: rig.nodes, club: first, tickets, rewardId, random });

  const finish = new AbortController();
  const callers = Promise.all(Array.from({ length: 12 }, () => run(players, finish.signal)));
  callers.catch(() => finish.abort());
  const faults = Array.from({ length: SIZE.rounds }, () => shuffled(Object.values(rig.faults), random)).flat();
  const nextWeek = new Date(club.now().getTime() + 9 * DAY_MS).toISOString();
  let closing;
  for (const [place, fault] of faults.entries()) {
    await sleep(300 + random() * 500);
    // The drawing closes amid the traffic, and just before a fault.
    if (place === faults.length / 2)
      closing = untilAnswered((node) => node.send("POST", "/api/sandbox/clock", { body: { now: nextWeek } }));
    await fault(random);
  }
  await sleep(500);
  finish.abort();
  await Promise.all([callers, closing]);

  const total = (count) => players.reduce((sum, player) => sum + count(player), 0);
  const done = {
    entries: total((player) => player.tickets),
    redemptions: total((player) => player.redemptions.length),
    plays: total((player) => player.plays),
    orders: total((player) => player.paidOrders.size),
    unanswered: seen.unanswered,
  };
  console.log(`${faults.length} faults:`, done);
  expect(Math.min(...Object.values(done))).toBeGreaterThan(0);
  expect(seen.failures, rig.errors()).toEqual([]);

  const stored = await rows(
    `select points::integer, tokens::integer,
      (select count(*) from ticket_entries where player_id = wallets.player_id) as tickets,
      array(select id::text from redemptions where player_id = wallets.player_id order by id) as redemptions,
      (select count(*) from reveals where player_id = wallets.player_id) as plays,
      (select count(*) from postings where player_id = wallets.player_id and reason = 'purchase') as purchases,
      (select coalesce(sum(count), 0)::integer from drawing_entries join drawings on drawings.id = drawing_id
        where player_id = wallets.player_id and promotion_id = $2) as entries
    from wallets where player_id = any ($1) order by array_position($1, player_id)`,
    [players.map(({ id }) => id), promotionId],
  );
  expect(stored).toEqual(
    players.map(({ points, tokens, tickets, redemptions, plays, paidOrders }) => ({
      ...{ points, tokens, tickets, plays },
      redemptions: redemptions.toSorted(),
      purchases: paidOrders.size,
      entries: tickets * ENTRIES_A_TICKET,
    })),
  );
  expect(await rows("select remaining from reward_stock where reward_id = $1", [rewardId])).toEqual([
    { remaining: SIZE.stock - done.redemptions },
  ]);
  expect(await playersClub(["check-ledger"], rig.env)).toMatchObject({ status: 0 });

  const [drawing] = await rows(
    `select id, (select sum(count)::integer from drawing_entries where drawing_id = drawings.id) as entries
    from drawings where promotion_id = $1 order by id limit 1`,
    [promotionId],
  );
  let hoursLater = 0;
  const drawn = async () => {
    const now = new Date(Date.parse(nextWeek) + ++hoursLater * 3_600_000).toISOString();
    await rig.nodes[0].send("POST", "/api/sandbox/clock", { body: { now } });
    return (await rig.nodes[0].api(`GET /drawings/${drawing.id}/proof`)).status;
  };
  await expect.poll(drawn, { timeout: 60_000 }).toBe(200);
  const { proof, entries } = await filesOf(rig.nodes[0], drawing.id);
  const counts = entries
    .trim()
    .split("\n")
    .map((line) => Number(line.split(",")[1]));
  expect(counts.reduce((sum, count) => sum + count)).toBe(drawing.entries);
  const files = [scratchFile(JSON.stringify(proof)), scratchFile(entries)];
  expect(await playersClub(["verify-drawing", ...files, "--sandbox"], {})).toMatchObject({ status: 0 });

  // The queue keeps the machine's time, so its waits are cut short here: a retry's, and a dead node's heartbeat.
  const unsent = async () => {
    await rows("update pgboss.job set start_after = now() where state = 'retry'");
    await rows(
      "update pgboss.job set heartbeat_on = now() - interval '2 minutes' where state = 'active' and started_on < now() - interval '5 seconds'",
    );
    await rows("update pgboss.queue set monitor_on = null, monitor_claim_on = null");
    await club.queue.boss.supervise("mail");
    return rows("select state from pgboss.job where name = 'mail' and state <> 'completed'");
  };
  await expect.poll(unsent, { timeout: 120_000, interval: 500 }).toEqual([]);
  // SMTP can only promise at least once. A repeat has the same Message-ID.
  const receiptsOf = ({ email }) =>
    new Set(rig.smtp.mailTo(email).flatMap(({ subject, messageId }) => (/receipt/i.test(subject) ? messageId : [])))
      .size;
  expect(players.map(receiptsOf)).toEqual(players.map(({ paidOrders }) => paidOrders.size));
});
