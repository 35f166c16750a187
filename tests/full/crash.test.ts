import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { problemOf } from "#server/platform/http/respond.ts";
import { playersClub, startProcess } from "../support/command.ts";
import { ENGINES, sampleDatabase } from "../support/databases.ts";
import { openTestClub } from "../support/demo.ts";

test.each(ENGINES)(
  "after kill -9 under load on %s, every acknowledged entry is there, and the rest can be retried",
  async (engine) => {
    const env = await sampleDatabase(engine);
    let node = await startProcess("demo", env);
    const [players, tickets] = [await node.players(16), await node.tickets(960)];
    const acknowledged = [];
    const unanswered = [];
    let killed;

    await Promise.all(
      players.map(async (player, place) => {
        for (const ticket of tickets.slice(place * 60, place * 60 + 60)) {
          const answer = await node.enter(player, ticket, { key: ticket.code }).catch(() => null);
          if (!answer) return unanswered.push([player, ticket]);
          expect(answer.status).toBe(201);
          if (acknowledged.push([player, ticket]) === 300) killed = node.stop("SIGKILL");
        }
      }),
    );
    await killed;
    expect(unanswered.length).toBeGreaterThan(0);
    expect(await playersClub(["check-ledger"], env)).toMatchObject({ status: 0 });

    node = await startProcess("demo", env);
    try {
      for (const [player, ticket] of acknowledged)
        expect((await node.enter(player, ticket)).body.key).toBe("ticket.duplicateSelf");
      for (const [player, ticket] of unanswered)
        expect((await node.enter(player, ticket, { key: ticket.code })).status).toBe(201);
      const balances = await Promise.all(players.map(node.balances));
      expect(balances.reduce((sum, { points }) => sum + points, 0)).toBe(
        50 * (acknowledged.length + unanswered.length),
      );
    } finally {
      await node.stop();
    }
  },
);

test("a connection that is lost inside a transaction is a reason to try again, not a fault", async () => {
  const club = await openTestClub(await sampleDatabase("PostgreSQL"));
  onTestFinished(club.close);
  club.log.level = "silent";
  const failure = await club
    .transaction(async (trx) => {
      for (let count = 0; count < 3; count++)
        await sql`select pg_terminate_backend(pg_backend_pid())`.execute(trx).catch(() => {});
    })
    .catch((error) => error);
  expect(problemOf(club, failure, "en").key).toBe("server.busy");
});
