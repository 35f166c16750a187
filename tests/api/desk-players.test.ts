import { beforeAll, describe, expect, test } from "vitest";
import { SAMPLE_PROFILE } from "#demo/sample-club/players.ts";
import { clubAsOf } from "#demo/sandbox/hold-drawing.ts";
import { createPlayers } from "#server/features/players/index.ts";
import { examineAccounts } from "#server/features/support/index.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { redeem } from "../support/activities.ts";
import { withWrongValidation } from "../support/client.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { adjust, auditOf, deskOf, timelineOf, waitingIn } from "../support/desk.ts";
import { activate, inviteCodeOf, join, latestKey, register, signIn } from "../support/joining.ts";

describe.each(ENGINES)("the desk's players on %s", (engine) => {
  const demo = demoForSuite(engine);
  let desk;
  let colleague;
  beforeAll(async () => {
    [desk, colleague] = [await deskOf(demo), await deskOf(demo)];
  });
  const find = async (q) => (await desk(`GET /staff/players?${new URLSearchParams({ q, size: 100 })}`)).items;
  const fileOf = ({ id }) => desk(`GET /staff/players/${id}`);
  const act = ({ id }, action, body) => desk(`POST /staff/players/${id}/${action}`, body);
  const erase = ({ token, password }) => demo.api("POST /me/erasure", { token, body: { currentPassword: password } });

  test("a player is found by id, phone, email or name, however it is typed", async () => {
    const person = {
      firstName: "José-María",
      lastName: "O’Peña Ruiz",
      email: "jm_pena@x.example",
      phone: "5205550177",
    };
    const [id] = await demo.club.transaction((trx) =>
      createPlayers(demo.club, trx, [{ ...SAMPLE_PROFILE, ...person }]),
    );
    const finding = [
      `#${id}`,
      "(520) 555-0177",
      "JM_Pena@X.example",
      "jm_p",
      "jose maria",
      "JOSÉ-MARÍA O'PEÑA",
      "opena",
    ];
    for (const q of [...finding, "O'Peña Ruiz, José", "opena 6/15/1985"]) {
      expect([q, (await find(q)).map((each) => each.id)]).toEqual([q, [id]]);
    }
    for (const q of ["", "%", "jm%", "j__pena", "opena 6/16/1985", "' or ''='", "\\", "9".repeat(15), "ʼ"]) {
      expect([q, await find(q)]).toEqual([q, []]);
    }
    await demo.rows("update players set last_name = 'Ruiz' where id = $1", [id]);
    expect(await find("jose ruiz")).toMatchObject([{ id }]);
    expect(await find("crowd")).toHaveLength(50);
    expect(await auditOf(demo, { id })).toEqual(Array(10).fill("list player"));
    expect(JSON.stringify(await demo.rows("select * from audit_log"))).not.toMatch(/pena|0177/i);
  });

  test("a registration that was never activated is found, and its link can be sent again", async () => {
    const { email, mailedKey } = await register(demo);
    const [found] = await find(email);
    expect(found).toMatchObject({ id: null, status: "unactivated", firstName: "Noor" });
    await desk(`POST /staff/registrations/${found.registrationId}/resend`);
    const key = await latestKey(demo, email);
    expect(key).not.toBe(mailedKey);
    await activate(demo, key);
    expect(await find(email)).toMatchObject([{ status: "active" }]);
    expect((await desk(`POST /staff/registrations/${found.registrationId}/resend`)).key).toBe("desk.notWaiting");
  });

  test("one timeline pages through every kind, and its amounts add up to the balance", async () => {
    const player = await demo.player({ points: 100 });
    for (const ticket of await demo.tickets(3)) await demo.enter(player, ticket);
    await adjust(desk, player, -30);
    await act(player, "notes", { note: "Rang about a ticket." });
    await act(player, "resend");
    const key = await latestKey(demo, player.email);

    const { items, total } = await timelineOf(desk, player, "size=100");
    expect(new Set(items.map(({ kind }) => kind))).toEqual(
      new Set(["mail", "notes", "adjustments", "points", "tickets"]),
    );
    expect(items.map(({ at }) => at)).toEqual(
      items
        .map(({ at }) => at)
        .toSorted()
        .toReversed(),
    );
    expect(items.reduce((sum, { amount }) => sum + amount, 0)).toBe((await demo.balances(player)).points);
    const pages = await Promise.all([0, 1, 2].map((page) => timelineOf(desk, player, `size=4&page=${page}`)));
    expect([total, pages.flatMap((page) => page.items)]).toEqual([11, items]);
    expect((await timelineOf(desk, player, "kind=tickets")).items.map(({ amount }) => amount)).toEqual([50, 50, 50]);
    expect((await timelineOf(desk, player, "to=2001-01-01")).total).toBe(0);
    expect((await timelineOf(desk, player, "size=100&page=50")).key).toBe("desk.tooDeep");
    expect(JSON.stringify([items, await demo.rows("select * from mail_log")])).not.toContain(key);
    expect(await auditOf(demo, player)).toContain("view timeline");
  });

  test("erasure takes the mail log, notes and reasons, and the farewell is not logged", async () => {
    const player = await demo.player();
    await act(player, "notes", { note: "Lives above the bakery." });
    await adjust(desk, player, 5000);
    await act(player, "resend");
    await demo.mailTo(player.email);
    expect((await demo.api("GET /me/data", player)).body).toMatchObject({
      mail: [{ outcome: "sent" }],
      staffNotes: [{ text: "Lives above the bakery." }],
      adjustments: [{ amount: 5000, status: "waiting" }],
    });
    await erase(player);
    expect(await demo.mailTo(player.email)).toHaveLength(2);
    expect((await timelineOf(desk, player)).items).toMatchObject([
      { kind: "adjustments", detail: `By ${desk.email}`, status: { label: "Declined" } },
    ]);
    expect([await find(player.email), await find("erased")]).toEqual([[], []]);
    expect((await adjust(desk, player, 5)).key).toBe("desk.erased");
  });

  test("unlocking lifts the locks on signing in, tickets and codes", async () => {
    await demo.withSettings({ "signIn.maxTries": 1, "tickets.maxTries": 1 });
    const [player, ticket] = [await demo.player(), await demo.ticket()];
    await signIn(demo, { ...player, password: "wrong" });
    await demo.enter(player, withWrongValidation(ticket));
    await redeem(demo, player, "NOSUCHCODE");
    expect((await fileOf(player)).locks.map(({ kind }) => kind).toSorted()).toEqual(["codes", "signIn", "tickets"]);
    await act(player, "unlock");
    expect((await fileOf(player)).locks).toEqual([]);
    expect((await demo.enter(player, ticket)).status).toBe(201);
    expect((await signIn(demo, player)).status).toBeLessThan(300);
  });

  test("a suspension signs the player out, keeps its reason from them, and ends only by the mailed link", async () => {
    const player = await demo.player();
    expect((await act(player, "unsuspend")).key).toBe("desk.standingChanged");
    await act(player, "suspend", { reason: "Stolen tickets." });
    expect((await demo.api("GET /me", player)).status).toBe(401);
    expect((await act(player, "resend")).key).toBe("desk.standingChanged");
    expect((await timelineOf(desk, player, "kind=notes")).items[0].detail).toBe(`Stolen tickets. · By ${desk.email}`);
    await act(player, "unsuspend");
    const mail = await demo.mailTo(player.email);
    expect(mail.map(({ text }) => text).join()).toContain("/unsuspend?key=");
    expect(JSON.stringify(mail)).not.toContain("Stolen");
  });

  test("a held player is listed until admitted", async () => {
    const [held] = await waitingIn(desk, "held-players");
    await act(held, "admit", { reason: "A namesake." });
    expect((await fileOf(held)).status).toBe("active");
    expect(await waitingIn(desk, "held-players")).not.toContainEqual(held);
    expect((await act(held, "admit", { reason: "Again." })).key).toBe("desk.standingChanged");
  });

  test("a flag can be off for one player, and follow the club again", async () => {
    const [player, other] = await demo.players(2);
    const plays = async (who) => (await demo.api("GET /me/history/eInstants", who)).status;
    await desk(`PUT /staff/players/${player.id}/flags`, { EINSTANT_V1: "off" });
    expect([await plays(player), await plays(other)]).toEqual([404, 200]);
    expect((await fileOf(player)).flagOverrides).toEqual({ EINSTANT_V1: false });
    await desk(`PUT /staff/players/${player.id}/flags`, {});
    expect(await plays(player)).toBe(200);
  });

  test("above the threshold, even in parts, an adjustment waits for someone else", async () => {
    const player = await demo.player();
    const decide = (who, { adjustmentId }, how) => who(`POST /staff/adjustments/${adjustmentId}/${how}`);
    expect((await adjust(desk, player, 600)).status).toBe("applied");
    const [second, third] = [await adjust(desk, player, 600), await adjust(desk, player, -600)];
    expect([second.status, third.status, (await demo.balances(player)).points]).toEqual(["waiting", "waiting", 600]);
    expect((await waitingIn(desk, "adjustments")).at(-1)).toMatchObject({ amount: -600, askedBy: desk.email });

    expect((await decide(desk, second, "approve")).key).toBe("adjustment.ownRequest");
    await decide(colleague, second, "approve");
    await decide(desk, third, "decline");
    expect((await decide(colleague, third, "approve")).key).toBe("desk.notWaiting");
    expect((await adjust(desk, player, -1201)).key).toBe("adjustment.tooMuch");
    await adjust(desk, player, 70, { currency: "tokens" });
    expect(await demo.balances(player)).toMatchObject({ points: 1200, tokens: 70 });
    expect((await demo.api("GET /me/history/points", player)).body.items[0].title).toBe("Adjustment by the club");
  });

  test("a ticket is found as typed, its lock lifted, and its cancellation reverses it", async () => {
    await demo.withSettings({ "tickets.maxGuessesPerTicket": 1 });
    const [player, ticket] = [await demo.player(), await demo.ticket()];
    const search = async (code) => (await desk("POST /staff/tickets/search", { code })).items;
    await demo.enter(player, withWrongValidation(ticket));
    const [found] = await search(ticket.code.replace(/.{4}/g, "$&-"));
    expect(found).toMatchObject({ priceCents: 500, playerId: null, blockedUntil: expect.any(String) });
    expect((await demo.enter(player, ticket)).body.key).toBe("ticket.invalid");
    await desk(`POST /staff/tickets/${found.id}/unlock`);
    await demo.enter(player, ticket);
    expect(await search(ticket.code)).toMatchObject([{ playerId: player.id, points: 50, blockedUntil: null }]);

    for (const _ of [1, 2]) await desk(`POST /staff/tickets/${found.id}/cancel`, { cause: "stolen" });
    expect(await demo.balances(player)).toMatchObject({ points: 0, owedPoints: 0 });
    expect(await search(ticket.code)).toMatchObject([{ cancelledAt: expect.any(String) }]);
    expect(await search("123")).toEqual([]);
    expect((await desk(`POST /staff/tickets/${"0".repeat(32)}/cancel`, { cause: "other" })).status).toBe(404);
    expect(await auditOf(demo, player)).toContain("cancel ticket");
  });

  test("guessers and invite farmers are listed with the reason, until staff clear them", async () => {
    await demo.withSettings({ "desk.guessingFromTries": 2 });
    const [guesser, clumsy, farmer] = await demo.players(3);
    const tickets = await demo.tickets(2);
    for (const player of [guesser, clumsy]) {
      for (const ticket of tickets) await demo.enter(player, withWrongValidation(ticket));
    }
    for (const ticket of tickets) await demo.enter(clumsy, ticket);
    const inviteCode = await inviteCodeOf(demo, farmer);
    for (const tag of ["+1@", "+2@"]) await join(demo, { email: farmer.email.replace("@", tag), inviteCode });
    const listed = async () => {
      await examineAccounts(demo.club);
      return (await waitingIn(desk, "suspicions")).filter(({ playerId }) => playerId >= guesser.id);
    };

    await expect.poll(listed).toHaveLength(2);
    expect((await fileOf(guesser)).suspicions).toEqual([{ reason: "tickets", count: 2, outOf: 2 }]);
    expect((await fileOf(farmer)).suspicions).toEqual([{ reason: "sharedMailbox", count: 2, outOf: 2 }]);
    expect((await fileOf(farmer)).friendIds).toHaveLength(2);
    for (const { id } of [guesser, farmer]) await desk(`DELETE /staff/players/${id}/suspicions`);
    expect(await listed()).toEqual([]);
  });

  test("friends who have entered no ticket count against their inviter only after two weeks", async () => {
    await demo.withSettings({ "desk.farmingFromIdleFriends": 1 });
    const inviter = await demo.player();
    await join(demo, { inviteCode: await inviteCodeOf(demo, inviter) });
    async function suspicionsAfter(days) {
      await examineAccounts(clubAsOf(demo.club, new Date(demo.club.now().getTime() + days * DAY_MS)));
      return (await fileOf(inviter)).suspicions;
    }
    expect(await suspicionsAfter(13)).toEqual([]);
    await expect.poll(() => suspicionsAfter(14)).toEqual([{ reason: "idleFriends", count: 1, outOf: 1 }]);
  });
});
