import { beforeAll, describe, expect, test } from "vitest";
import { verifyDrawing } from "#shared/drawings/verify-drawing.ts";
import { PAYMENT_CHECKS } from "#shared/rules/prize-claims.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import {
  ADDRESS,
  cash,
  claim,
  command,
  drawingOf,
  filesOf,
  inPickedOrder,
  mailAbout,
  pastDrawing,
  winPrize,
} from "../support/drawings.ts";

describe.each(ENGINES)("prizes on %s", (engine) => {
  const demo = demoForSuite(engine);
  const latestWinner = async () => (await demo.api("GET /winners")).body.items[0];
  const staff = {};
  beforeAll(async () => {
    for (const name of ["ana", "ben", "cy"]) staff[name] = await demo.staff("drawings");
  });
  /** Resolves to the answer, or throws the refusal's sentence. */
  async function as(name, call, body) {
    const answer = await demo.api(call, { token: staff[name].token, body });
    if (answer.status >= 400) throw new Error(answer.body.title);
    return answer.body;
  }
  const pay = async (id, by = "ana") => (await as(by, `POST /staff/claims/${id}/approve`)).outcome;
  const record = (id, body, by = "ana") => as(by, `POST /staff/claims/${id}/checks`, body);
  const disqualify = (id, reason) => as("ana", `POST /staff/claims/${id}/disqualify`, { reason });
  const bar = (player, reason) => as("cy", `PUT /staff/players/${player.id}/ineligibility`, { reason });
  const prizeOf = async (player) => (await demo.api("GET /me/prizes", player)).body.items[0];

  test("a claim needs the winner, a verified identity whatever the flags, and a real address", async () => {
    await demo.withSettings({ "flags.SWEEPSTAKES_V1": false });
    const [unverified, winner] = [await demo.player(), await demo.player({ verified: true })];
    const theirs = await winPrize(demo, unverified);
    expect((await claim(demo, unverified, theirs)).body.key).toBe("identity.required");
    expect((await claim(demo, winner, theirs)).body.key).toBe("prize.unavailable");
    expect((await demo.api(`GET /me/prizes/${theirs}`, winner)).body.key).toBe("prize.unavailable");

    const id = await winPrize(demo, winner);
    expect((await demo.send("GET", "/", winner)).body).toContain(`href="/prizes/${id}"`);
    await demo.rows("update players set excluded_until = '2999-01-01' where id = $1", [winner.id]);
    expect((await claim(demo, winner, id, { address: { ...ADDRESS, state: "XX" } })).body.field).toBe("address.state");
    expect((await latestWinner()).publicName).toBeNull();
    expect((await claim(demo, winner, id, { showName: true })).body).toMatchObject({
      status: "claimed",
      address: ADDRESS,
    });
    expect((await claim(demo, winner, id)).body.key).toBe("prize.alreadyClaimed");
    expect((await latestWinner()).publicName).toBe("Sandbox P., Phoenix");
    await demo.api(`DELETE /me/prizes/${id}/public-name`, unverified);
    expect((await latestWinner()).publicName).not.toBeNull();
    await demo.api(`DELETE /me/prizes/${id}/public-name`, winner);
    expect((await latestWinner()).publicName).toBeNull();
  });

  test("an eligibility check from before a flag must be made again, and both stay on record", async () => {
    const winner = await demo.player({ verified: true });
    const id = await winPrize(demo, winner, { prizes: [cash(600)] });
    await claim(demo, winner, id);
    for (const check of PAYMENT_CHECKS) await record(id, { check });
    await pay(id);
    for (const raiseFlag of [
      () => bar(winner, "Staff"),
      () => demo.rows("update drawing_entries set disputed = true where player_id = $1", [winner.id]),
    ]) {
      await raiseFlag();
      await expect(pay(id, "ben")).rejects.toThrow("eligibility");
      await record(id, { check: "eligibility" }, "cy");
    }
    expect(await pay(id, "ben")).toBe("paid");
    const [{ checks }] = await demo.rows("select checks from awards where id = $1", [id]);
    expect(Object.keys(checks)).toHaveLength(5);
  });

  test("from $600, paid needs three recorded checks and a second approver", async () => {
    const winner = await demo.player({ verified: true });
    const id = await winPrize(demo, winner, { prizes: [cash(600)] });
    await expect(pay(id)).rejects.toThrow("has not claimed");
    await claim(demo, winner, id);
    for (const check of PAYMENT_CHECKS) {
      await expect(pay(id)).rejects.toThrow(check);
      await record(id, { check });
    }
    expect(await pay(id)).toBe("needsSecondApprover");
    await expect(pay(id)).rejects.toThrow("A second person");
    expect((await prizeOf(winner)).status).toBe("claimed");
    const { items } = await as("ben", "GET /staff/claims");
    expect(items.find((each) => each.id === id)).toMatchObject({
      playerId: winner.id,
      checks: PAYMENT_CHECKS.map((check) => ({ check, by: staff.ana.email })),
      approvers: [staff.ana.email],
      approversNeeded: 2,
    });
    await pay(id, "ben");
    expect((await prizeOf(winner)).status).toBe("paid");
    expect(await mailAbout(demo, winner, "on its way")).toHaveLength(1);
    await expect(disqualify(id, "Late")).rejects.toThrow("has been paid");
  });

  test("a small prize needs one approver, and a check too if an entry behind it is disputed", async () => {
    const [plain, disputed] = await demo.players(2, { verified: true });
    const ids = [];
    for (const winner of [plain, disputed]) {
      ids.push(await winPrize(demo, winner, { prizes: [cash(599)] }));
      await claim(demo, winner, ids.at(-1));
    }
    await demo.rows("update drawing_entries set disputed = true where player_id = $1", [disputed.id]);
    expect(await pay(ids[0])).toBe("paid");
    await expect(pay(ids[1])).rejects.toThrow("paid: eligibility.");
    expect(await command(demo, "listPrizes")).toMatch(new RegExp(`${disputed.email}\n.*Winner Way.*\n  FLAGGED`));
  });

  test("a disqualified winner's prize goes down the five alternates, past one who is ineligible, and then stops", async () => {
    const players = await demo.players(8);
    const drawingId = await pastDrawing(demo, players);
    const picked = await inPickedOrder(demo, drawingId, players);
    await bar(picked[1], "Works here.");
    for (const player of picked.toSpliced(1, 1)) {
      await disqualify((await prizeOf(player)).id, "Under age.");
    }
    const { picks } = await drawingOf(demo, drawingId);
    expect(picks.map(({ award }) => award.status)).toEqual(Array(6).fill("disqualified"));
    expect(JSON.stringify(picks)).not.toMatch(/Under age|Works here/);
    expect((await mailAbout(demo, picked[0], "passed on"))[0].text).toContain("Under age.");
    expect(await mailAbout(demo, picked[1], "You won")).toEqual([]);
    expect((await latestWinner()).drawingId).not.toBe(drawingId);
  });

  test("a player marked ineligible beforehand stays in the file, and never holds the prize", async () => {
    const player = await demo.player();
    await bar(player, "Staff.");
    await winPrize(demo, player);
    expect(await prizeOf(player)).toMatchObject({ status: "disqualified", reason: "Staff." });
    await as("cy", `DELETE /staff/players/${player.id}/ineligibility`);
    await winPrize(demo, player);
    expect((await prizeOf(player)).status).toBe("unclaimed");
  });

  test("erasure waits for an unpaid prize, and then leaves the drawing whole without the person", async () => {
    const winner = await demo.player({ verified: true });
    const id = await winPrize(demo, winner, { prizes: [cash(5)] });
    const erase = () =>
      demo.api("POST /me/erasure", { token: winner.token, body: { currentPassword: winner.password } });
    const { drawingId } = (await claim(demo, winner, id, { showName: true })).body;
    expect((await demo.api("GET /me/data", winner)).body).toMatchObject({
      drawingEntries: [{ drawingId, count: 3 }],
      prizes: [{ address: ADDRESS }],
    });
    expect((await erase()).body.key).toBe("prize.outstanding");
    await record(id, { check: "eligibility", note: "Licence D123" });
    await pay(id);
    expect((await erase()).status).toBe(204);

    const kept = JSON.stringify(await demo.rows("select * from awards where id = $1", [id]));
    expect(kept).not.toMatch(/Winner Way|Sandbox P|D123/);
    const { proof, entries } = await filesOf(demo, drawingId);
    expect((await verifyDrawing(proof, new Blob([entries]), { allowSandbox: true })).failed).toBeNull();
  });
});
