import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { tally, withWrongValidation } from "../support/client.ts";
import { hasClusterPrograms, startNginx, startPgBouncer } from "../support/cluster.ts";
import { playersClub, startProcess } from "../support/command.ts";
import { emptyDatabase, sampleDatabase, scratchFile } from "../support/databases.ts";
import { activate, newEmail, registrationBody, signIn, tokenFor } from "../support/joining.ts";
import { freePort } from "../support/ports.ts";
import { keyIn, startSmtp } from "../support/smtp.ts";

describe.skipIf(!hasClusterPrograms)(
  "three real nodes behind nginx, through PgBouncer (skipped without those two)",
  () => {
    let env, smtp, pooler, nodes, club;
    const run = async (...args) => {
      const { status, stdout, stderr } = await playersClub(args, env);
      expect(status, stderr).toBe(0);
      return stdout.trim();
    };
    const onEach = (ask) => Promise.all(nodes.map(ask));

    async function join() {
      const body = await registrationBody(nodes[0]);
      await nodes[1].api("POST /registrations", { body });
      await activate(nodes[2], keyIn(await smtp.waitFor(body.email)));
      return { ...body, token: await tokenFor(club, body) };
    }

    beforeAll(async () => {
      const [database, port] = [await emptyDatabase("PostgreSQL"), await freePort()];
      [smtp, pooler] = await Promise.all([startSmtp(), startPgBouncer(database.DATABASE_URL)]);
      env = {
        ...database,
        ...pooler.env,
        SMTP_URL: smtp.url,
        PUBLIC_URL: `http://localhost:${port}`,
        TRUSTED_PROXIES: "127.0.0.1",
      };
      // All at once, on a database that has no tables yet.
      nodes = await Promise.all([1, 2, 3].map(() => startProcess("serve", env)));
      club = await startNginx(
        port,
        nodes.map((node) => node.port),
      );
      await run("settings", "set", "captcha.tries", "1");
      await run(
        "import",
        "games",
        scratchFile("game number,name,type,price\n1501,Sample,instant,5\n700,Sample Draw,quick draw,1\n"),
      );
    });
    afterAll(async () => {
      await Promise.all([club?.stop(), ...(nodes ?? []).map((node) => node.stop())]);
      await Promise.all([pooler.stop(), smtp.stop()]);
    });

    test("a sign-in, its end and its lock are the same on every node, and mail is sent once", async () => {
      const player = await join();
      const { token } = player;
      const statuses = () => onEach(async (node) => (await node.api("GET /me", { token })).status);
      expect(await statuses()).toEqual([200, 200, 200]);
      await nodes[0].api("DELETE /session", { token });
      await expect.poll(statuses, { timeout: 2000 }).toEqual([401, 401, 401]);

      const wrong = { email: newEmail(), password: "wrong" };
      const tries = await Promise.all([0, 1, 2].flatMap(() => nodes.map((node) => signIn(node, wrong))));
      expect(tally(tries)).toEqual({ "signIn.invalid": 5, "signIn.locked": 4 });
      expect(smtp.mailTo(player.email).filter(({ subject }) => /activate/i.test(subject))).toHaveLength(1);
    });

    test("a setting, a ticket and the day's limit are the same on every node", async () => {
      const tickets = Array.from({ length: 12 }, (_, place) => ({
        kind: "scratch",
        code: `15010000001${10 + place}`,
        validationCode: "123",
      }));
      const rows = tickets.map(({ code }) => `1501,${code},123,5\n`).join("");
      await run("import", "tickets", scratchFile(`game,ticket number,validation number,price\n${rows}`));
      await run("settings", "set", "tickets.perDay", "5");
      await run("settings", "set", "name", "Prairie Lottery");
      // Well within the 10 seconds after which a node would read it again anyway.
      await expect
        .poll(() => onEach(async (node) => (await node.send("GET", "/")).body.includes("Prairie Lottery")), {
          timeout: 3000,
        })
        .toEqual([true, true, true]);

      const player = await join();
      expect(tally(await onEach((node) => node.enter(player, tickets[0])))).toEqual({
        201: 1,
        "ticket.duplicateSelf": 2,
      });
      expect((await club.enter(player, withWrongValidation(tickets[1]))).body.key).toBe("ticket.invalid");
      const rest = await Promise.all(tickets.slice(1).map((ticket, place) => nodes[place % 3].enter(player, ticket)));
      expect(tally(rest)).toEqual({ 201: 4, "ticket.dailyLimit": 7 });
      expect(await onEach(async (node) => (await node.balances(player)).points)).toEqual([250, 250, 250]);
    });

    test("a result posted to one node reaches screens on all of them, and through nginx", async () => {
      await run("results", "setup", "700", JSON.stringify({ rules: [{ count: 3, max: 80 }] }));
      const token = await run("key", "add", "results");
      const streams = await Promise.all(
        [club, ...nodes].map(({ origin }) => fetch(`${origin}/api/v1/games/700/stream`)),
      );
      const body = { drawNumber: 41, drawnAt: new Date().toISOString(), numbers: [7, 8, 9] };
      expect((await nodes[0].api("POST /games/700/results", { token, body })).status).toBe(201);
      for (const stream of streams) {
        let heard = "";
        for await (const text of stream.body.pipeThrough(new TextDecoderStream())) {
          heard += text;
          if (heard.includes('"drawNumber":41')) break;
        }
        expect(heard).toContain("event: result");
      }
    });

    test("with a node killed, nginx still answers every call, and no node has logged an error", async () => {
      const player = await join();
      await nodes[0].stop("SIGKILL");
      const answers = await Promise.all(Array.from({ length: 30 }, () => club.api("GET /me", { token: player.token })));
      expect(tally(answers)).toEqual({ 200: 30 });
      expect(await run("check-ledger")).toContain("Every balance agrees");
      for (const { output } of nodes) expect(output.stderr).not.toMatch(/"level":"error"|pooler/);
    });
  },
);

test("past its capacity a node refuses at once, and afterwards it recovers", async () => {
  const env = await sampleDatabase("PostgreSQL");
  const node = await startProcess("demo", env);
  onTestFinished(() => node.stop());
  const player = await node.player();
  const stall = new pg.Client(env.DATABASE_URL);
  await stall.connect();
  await stall.query("begin; lock table wallets");

  const answered = [];
  const calls = Array.from({ length: 1100 }, () =>
    node.api("GET /me/balances", { token: player.token }).then((answer) => answered.push(answer)),
  );
  await expect.poll(() => answered.length, { timeout: 30_000 }).toBe(100);
  const page = await node.send("GET", "/games?page=1");
  expect([page.status, page.headers.get("refresh"), page.body]).toEqual([
    503,
    "5",
    "Service Temporarily Unavailable. Try again later.",
  ]);
  expect((await node.send("GET", "/healthz")).status).toBe(200);

  await stall.end();
  await Promise.all(calls);
  expect(tally(answered)).toEqual({ "server.busy": 100, 200: 1000 });
  expect((await node.send("GET", "/games?page=1")).status).toBe(200);
});
