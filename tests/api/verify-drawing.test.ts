import { hash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bls12_381 } from "@noble/curves/bls12-381";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { clubAsOf } from "#demo/sandbox/hold-drawing.ts";
import { closeDrawing, drawingTasks, takeRoundsFrom } from "#server/features/drawings/index.ts";
import { drandBeacon } from "#server/gateways/drand-beacon.ts";
import { sweep } from "#server/platform/jobs.ts";
import { QUICKNET } from "#shared/drawings/beacon.ts";
import { verifyDrawing } from "#shared/drawings/verify-drawing.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { playersClub, root } from "../support/command.ts";
import { demoForSuite } from "../support/demo.ts";
import { command, drawingOf, enteredDrawing, filesOf } from "../support/drawings.ts";

const RECORDED = join(root, "../shared/data/drand.json");
const demo = demoForSuite();

function verifyByCommand({ proof, entries }, ...options) {
  const folder = mkdtempSync(join(tmpdir(), "players-club-proof-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "proof.json"), `\uFEFF${JSON.stringify(proof, null, 2)}\r\n`);
  writeFileSync(join(folder, "entries.csv"), entries);
  return playersClub(["verify-drawing", "proof.json", "entries.csv", ...options], {}, { cwd: folder });
}

describe("a sandbox drawing", () => {
  let files;
  let other;
  beforeAll(async () => {
    const make = async () =>
      filesOf(demo, (await demo.sandbox("/drawings", { entries: [3, 1, 4, 1, 5, 9, 2, 6, 5], winners: 2 })).id);
    files = await make();
    await demo.moveClockBy(DAY_MS);
    other = await make();
  });

  const spell = (signature) => ({ signature, randomness: hash("sha256", Buffer.from(signature, "hex")) });
  const uncompressed = (signature) => bls12_381.G1.Point.fromHex(signature).toHex(false);
  const moreEntries = (entries) => entries.replace(",3\n", ",30\n");

  test.each([
    ["nothing", null, () => ({})],
    ["an entry", "entries", ({ entries }) => ({ entries: moreEntries(entries) })],
    ["the line ends", "entries", ({ entries }) => ({ entries: entries.replaceAll("\n", "\r\n") })],
    ["the last newline", "entries", ({ entries }) => ({ entries: entries.trim() })],
    [
      "an entry and the hash with it",
      "mailedHash",
      ({ entries }) => ({
        entries: moreEntries(entries),
        proof: { entriesHash: hash("sha256", moreEntries(entries)) },
      }),
    ],
    ["the order of picks", "picks", ({ proof }) => ({ proof: { picks: proof.picks.toReversed() } })],
    ["the last alternate", "picks", ({ proof }) => ({ proof: { picks: proof.picks.slice(0, -1) } })],
    [
      "the round, to a signed one",
      "round",
      () => ({ proof: { round: other.proof.round }, beacon: other.proof.beacon }),
    ],
    ["the beacon's round", "round", () => ({ beacon: other.proof.beacon })],
    ["the close", "round", ({ proof }) => ({ proof: { closedAt: proof.drawDate } })],
    ["the signature", "signature", () => ({ beacon: spell(other.proof.beacon.signature) })],
    ["the signature's spelling", "signature", ({ proof }) => ({ beacon: spell(uncompressed(proof.beacon.signature)) })],
    ["the randomness", "signature", () => ({ beacon: { randomness: other.proof.beacon.randomness } })],
    ["the key", "chain", () => ({ beacon: { sandbox: { publicKey: QUICKNET.publicKey } } })],
    [
      "the chain, to quicknet",
      "signature",
      () => ({ proof: { chain: QUICKNET.hash }, beacon: { chain: QUICKNET.hash, sandbox: undefined } }),
    ],
  ])("with %s changed, the check that fails is %s", async (_, failed, change) => {
    const { entries = files.entries, proof, beacon } = change(files);
    const changed = { ...files.proof, ...proof, beacon: { ...files.proof.beacon, ...beacon } };
    const options = { allowSandbox: true, mailedHash: files.proof.entriesHash };
    expect((await verifyDrawing(changed, new Blob([entries]), options)).failed).toBe(failed);
  });

  test("a proof that is consistent in itself fails against the round and winners that were mailed", async () => {
    const promoted = { ...files, proof: { ...files.proof, winners: 3, alternates: 4 } };
    const mailed = ["--sandbox", "--round", String(files.proof.round), "--winners", "2"];
    const [same, unchecked, ...changed] = await Promise.all([
      verifyByCommand(files, ...mailed),
      verifyByCommand(promoted, "--sandbox"),
      verifyByCommand(promoted, ...mailed),
      verifyByCommand(other, ...mailed),
    ]);
    expect(same.status).toBe(0);
    expect(unchecked.stdout).toMatch(/mailed at the close.*round: \d+.*winners: 3/s);
    for (const { status, stderr } of changed) {
      expect([status, stderr]).toEqual([1, expect.stringContaining("differs from the commitment")]);
    }
  });

  test("passes the command only with --sandbox, which says what it is", async () => {
    const [passed, refused, otherHash, otherLine, notProof] = await Promise.all([
      verifyByCommand(files, "--sandbox", "--hash", files.proof.entriesHash.toUpperCase()),
      verifyByCommand(files),
      verifyByCommand(files, "--sandbox", "--hash", other.proof.entriesHash),
      verifyByCommand(files, "--sandbox", "--line", `${files.proof.picks[0]},77`),
      verifyByCommand({ ...files, proof: { ...files.proof, round: "1" } }),
    ]);
    expect(passed).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/not a real drawing.*winner 2.*Verified/s),
    });
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("add --sandbox") });
    expect(otherHash).toMatchObject({ status: 1, stderr: expect.stringContaining("fingerprint") });
    expect(otherLine).toMatchObject({ status: 1, stderr: expect.stringContaining("Your line") });
    expect(notProof).toMatchObject({ status: 1, stderr: expect.stringMatching(/not a drawing's proof.*round/s) });
  });
});

describe.skipIf(!existsSync(RECORDED))("a recorded quicknet round (skipped where ../shared/data is absent)", () => {
  const { chain, rounds } = existsSync(RECORDED) ? JSON.parse(readFileSync(RECORDED, "utf8")) : {};

  /** A relay on this machine, which gives whatever `round` holds. */
  async function startRelay() {
    const relay = { round: null };
    const server = createServer(({ url }, response) => {
      const answer = { [`/${chain.hash}/info`]: chain, [`/${chain.hash}/public/${rounds[1].round}`]: relay.round }[url];
      response.writeHead(answer ? 200 : 503).end(JSON.stringify(answer));
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => server.close());
    return Object.assign(relay, { url: `http://127.0.0.1:${server.address().port}/` });
  }

  /** Committed ten minutes before the recorded round. Its club's clock stands at that round. */
  async function waitingDrawing() {
    // The demo's own sweep would bring the sandbox's signature.
    await demo.club.queue.boss.offWork("sweep");
    const at = (offsetMs) => clubAsOf(demo.club, new Date(Date.parse(rounds[1].time) + offsetMs));
    const id = await enteredDrawing(
      at(-DAY_MS),
      (await demo.players(9)).map((player, place) => [player, place + 1]),
    );
    await closeDrawing(at(-600_000), id, QUICKNET);
    return { id, club: { ...at(0), log: { warn() {}, error() {} } } };
  }

  test("the drawing waits out a relay that is down or lies, then draws, and passes with quicknet's pinned key", async () => {
    const [{ id, club }, relay] = [await waitingDrawing(), await startRelay()];
    takeRoundsFrom(club, drandBeacon(relay.url));
    const stages = [];
    for (const round of [null, { ...rounds[0], round: rounds[1].round }, rounds[1]]) {
      relay.round = round;
      await sweep(club, drawingTasks);
      stages.push((await drawingOf(demo, id)).stage);
    }
    expect(stages).toEqual(["closed", "closed", "drawn"]);

    const files = await filesOf(demo, id);
    const { time, ...recorded } = rounds[1];
    expect(files.proof.beacon).toEqual({ chain: chain.hash, ...recorded });
    expect(await verifyByCommand(files)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("drand quicknet"),
    });
  });

  test("staff can paste the round's signature, and no other, and only once", async () => {
    const { id } = await waitingDrawing();
    const paste = (signature) => command(demo, "signDrawing", { id, signature });
    expect(await command(demo, "listDrawings")).toContain(`Drawing ${id} waits for round ${rounds[1].round}`);
    for (const wrong of [rounds[0].signature, "zz", ""]) await expect(paste(wrong)).rejects.toThrow("not the beacon's");
    expect(await paste(` ${rounds[1].signature.toUpperCase()}\n`)).toContain("is drawn");
    await expect(paste(rounds[1].signature)).rejects.toThrow("has been drawn");
  });
});
