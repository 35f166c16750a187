import sharp from "sharp";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { sandboxAccount } from "#demo/plaid/account.ts";
import { signWebhook } from "#demo/plaid/webhooks.ts";
import {
  connectIdentityProvider,
  decideDocument,
  listDocuments,
  readDocument,
} from "#server/features/identity/index.ts";
import { plaidIdentity } from "#server/gateways/plaid/identity.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { SANDBOX_DIGITS } from "#shared/rules/identity-sandbox.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { identityCalls } from "../support/identity.ts";

const { pass, fail, slow, outage, rateLimit, timeOut } = SANDBOX_DIGITS;

describe.each(ENGINES)("on %s", (engine) => {
  const demo = demoForSuite(engine);

  async function newPlayer() {
    const player = await demo.player();
    return { ...player, ...identityCalls(demo, player) };
  }
  async function outOfChecks() {
    const player = await newPlayer();
    for (let count = 0; count < 3; count++) await player.check(fail);
    return player;
  }
  async function namesakeOf(player) {
    const [twin, { birthDate }] = [await newPlayer(), await player.profile()];
    await twin.changeProfile({ firstName: "SÁNDBOX", birthDate });
    return twin;
  }
  /** Until the end of the calling test. Null stands for a club with no provider. */
  function withAccount(change) {
    const account = sandboxAccount(demo.club.config);
    connectIdentityProvider(demo.club, change ? plaidIdentity({ ...account, ...change }) : undefined);
    onTestFinished(() => connectIdentityProvider(demo.club, plaidIdentity(account)));
  }
  const endScan = ({ scanUrl }, verdict) => demo.send("POST", `${new URL(scanUrl).pathname}/${verdict}`);
  const documentOf = async ({ id }) =>
    (await listDocuments(demo.club, { page: 0, size: 100 })).items.find(({ playerId }) => playerId === id);
  const decide = async (player, verdict) => decideDocument(demo.club, (await documentOf(player)).id, verdict, "test");
  const subjects = async ({ email }) =>
    (await demo.send("GET", `/api/sandbox/mail?to=${email}`)).body.items.map(({ subject }) => subject);

  test("a failed check can be corrected, and a pass verifies", async () => {
    const player = await newPlayer();
    expect(await player.read()).toMatchObject({ state: "dataEntry", attemptsLeft: 3, open: ["check"] });
    expect(await player.check(fail)).toMatchObject({ state: "error", attemptsLeft: 2 });
    expect((await player.scan()).key).toBe("identity.notOpen");
    expect((await player.upload()).key).toBe("identity.notOpen");
    expect(await player.isVerified()).toBe(false);
    expect(await player.check()).toMatchObject({ state: "verified", attemptsLeft: 3, open: [] });
    expect(await player.isVerified()).toBe(true);
  });

  test("no outage, limit, time-out or wrong key costs an attempt, and none logs the digits", async () => {
    const logged = vi.spyOn(demo.club.log, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const player = await newPlayer();
    withAccount({ secret: "wrong" });
    expect((await player.check(pass)).key).toBe("identity.providerUnavailable");
    withAccount({ timeoutMs: 300 });
    for (const digits of [outage, rateLimit, timeOut])
      expect((await player.check(digits)).key).toBe("identity.providerUnavailable");
    expect(await player.read()).toMatchObject({ state: "dataEntry", attemptsLeft: 3 });
    expect(logged.mock.calls.map(([{ err }]) => err.message.replace(/^.*: | [\da-f]{14}$/g, ""))).toEqual([
      "400 INVALID_INPUT INVALID_API_KEYS",
      "500 API_ERROR INTERNAL_SERVER_ERROR",
      "429 RATE_LIMIT_EXCEEDED RATE_LIMIT",
      "no answer, TimeoutError",
    ]);
    // The call that timed out left a pass behind at the provider, which is not this check's verdict.
    withAccount({});
    expect((await player.check(fail)).state).toBe("error");
  });

  test("an address is fitted to the provider's limits, and one that it cannot read costs no attempt", async () => {
    const player = await newPlayer();
    const { homeAddress } = await player.profile();
    await player.changeProfile({ homeAddress: { ...homeAddress, address1: "12345" } });
    expect((await player.check()).key).toBe("identity.detailsRejected");
    await player.changeProfile({ phone: null });
    expect((await player.check()).key).toBe("identity.profileIncomplete");
    const long = { address1: "1 Long Road ".repeat(20), zipCode: "85004-1234", apartmentNumber: "" };
    await player.changeProfile({ phone: "6025550100", homeAddress: { ...homeAddress, ...long } });
    expect(await player.check()).toMatchObject({ state: "verified" });
  });

  test("a slow check is found by asking, and counts only for the details that were sent", async () => {
    const [patient, switcher] = [await newPlayer(), await newPlayer()];
    expect(await patient.check(slow)).toMatchObject({ state: "inProgress", open: [], scanUrl: null });
    await switcher.check(slow);
    await switcher.changeProfile({ lastName: "Other" });
    await demo.moveClockBy(10_000);
    expect((await patient.read()).state).toBe("verified");
    expect(await switcher.read()).toMatchObject({ state: "dataExpired", attemptsLeft: 3 });
  });

  test.each([
    { change: { phone: "6025550199", gender: "MALE" }, state: "verified" },
    { change: { lastName: "Married" }, state: "dataExpired" },
    { change: { birthDate: "1940-01-01" }, state: "dataExpired" },
    {
      change: { homeAddress: { address1: "2 New St", city: "Mesa", state: "AZ", country: "US", zipCode: "85201" } },
      state: "dataExpired",
    },
  ])("after a change of $change the state is $state", async ({ change, state }) => {
    const player = await newPlayer();
    await player.check();
    await player.changeProfile(change);
    expect((await player.read()).state).toBe(state);
    expect(await player.isVerified()).toBe(state === "verified");
  });

  test("after three failures a scan is offered, and its verdict arrives by webhook", async () => {
    const player = await outOfChecks();
    expect(await player.read()).toMatchObject({ state: "maxAttemptsReached", open: ["scan", "document"] });
    expect((await player.check(pass)).key).toBe("identity.notOpen");
    for (const [verdict, state] of [
      ["expired", "dataExpired"],
      ["failed", "manualFailed"],
    ]) {
      const scan = await player.scan();
      expect(scan.state).toBe("manualEntry");
      await endScan(scan, verdict);
      expect((await player.read()).state).toBe(state);
    }
    await endScan(await player.scan(), "success");
    expect(await player.isVerified()).toBe(true);
  });

  test("a scan that passes after the name was changed verifies nobody", async () => {
    const player = await outOfChecks();
    const scan = await player.scan();
    await player.changeProfile({ firstName: "Somebody" });
    await endScan(scan, "success");
    expect(await player.isVerified()).toBe(false);
  });

  test("a notice needs a fresh signature over its own body, and its word alone verifies nobody", async () => {
    const player = await outOfChecks();
    const id = (await player.scan()).scanUrl.split("/").at(-1);
    const body = { webhook_type: "IDENTITY_VERIFICATION", identity_verification_id: id, status: "success" };
    const send = async (token) =>
      (await demo.api("POST /identity-notices", { body, headers: { "plaid-verification": token } })).status;
    const genuine = await signWebhook(JSON.stringify(body));
    const other = await signWebhook("{}");
    const [header, claims] = genuine.split(".");
    const headed = (members) => genuine.replace(header, Buffer.from(JSON.stringify(members)).toString("base64url"));
    const forgeries = [
      "",
      other,
      `${header}.${claims}.${other.split(".")[2]}`,
      headed({ alg: "none" }),
      headed({ alg: "ES256", typ: "JWT", kid: "unknown" }),
      await signWebhook(JSON.stringify(body), Math.floor(Date.now() / 1000) - 310),
    ];
    for (const token of forgeries) expect(await send(token)).toBe(401);
    expect(await send(genuine)).toBe(200);
    expect(await player.isVerified()).toBe(false);
  });

  test("one person has one account, unless staff find that they are two people", async () => {
    const first = await newPlayer();
    await first.check();
    const twin = await namesakeOf(first);
    await first.changeProfile({ lastName: "Elsewhere" });
    expect((await twin.check(fail)).state).toBe("error");
    expect(await twin.check()).toMatchObject({ state: "alreadyVerified", open: ["check", "document"] });
    await twin.upload();
    expect((await documentOf(twin)).namesakeIds).toEqual([first.id]);
    expect(await decide(twin, { status: "passed" })).toBe("duplicate");
    expect(await twin.isVerified()).toBe(false);
    expect(await decide(twin, { status: "passed", isNamesake: true })).toBe("passed");
    await first.changeProfile({ lastName: "Player" });
    expect((await first.check()).state).toBe("verified");
  });

  test("racing checks verify one of a person's accounts, and get no more than three tries", async () => {
    const first = await newPlayer();
    const accounts = [first, ...(await Promise.all(Array.from({ length: 7 }, () => namesakeOf(first))))];
    const states = (await Promise.all(accounts.map((account) => account.check()))).map(({ state }) => state);
    expect(states.sort()).toEqual([...Array(7).fill("alreadyVerified"), "verified"]);

    const guesser = await newPlayer();
    for (let round = 0; round < 4; round++) await Promise.all(Array.from({ length: 8 }, () => guesser.check(fail)));
    expect(await demo.rows("select from identity_attempts where player_id = $1", [guesser.id])).toHaveLength(3);
  });

  test("without a provider staff decide from a document, which is kept as bare pixels until they do", async () => {
    withAccount(null);
    const player = await newPlayer();
    expect(await player.read()).toMatchObject({ state: "dataEntry", provider: null, open: ["document"] });
    expect((await player.check()).key).toBe("identity.notOpen");
    expect((await player.upload("%PDF-1.7")).key).toBe("upload.notImage");
    expect((await player.upload()).state).toBe("inReview");
    const { id } = await documentOf(player);
    const { format, width, exif } = await sharp(await readDocument(demo.club, id)).metadata();
    expect({ format, width, exif }).toEqual({ format: "webp", width: 320, exif: undefined });

    expect(await decide(player, { status: "failed", reason: "unreadable" })).toBe("failed");
    expect(await readDocument(demo.club, id)).toBeNull();
    expect(await decideDocument(demo.club, id, { status: "passed" }, "test")).toBeNull();
    expect(await player.read()).toMatchObject({ state: "manualFailed", reason: "unreadable" });
    await player.upload();
    await decide(player, { status: "passed" });
    expect(await player.isVerified()).toBe(true);
    expect(await documentOf(player)).toBeUndefined();
    expect((await subjects(player)).sort()).toEqual(["We could not verify your identity", "Your identity is verified"]);
  });

  test("a new document replaces the last, five times a day, and one that nobody reviews goes after 14 days", async () => {
    const player = await outOfChecks();
    for (let count = 0; count < 5; count++) await player.upload();
    expect((await player.upload()).key).toBe("identity.tooMany");
    const { id } = await documentOf(player);
    expect(await readDocument(demo.club, id - 1)).toBeNull();
    await demo.moveClockBy(14 * DAY_MS - 60_000);
    expect(await readDocument(demo.club, id)).not.toBeNull();
    await demo.moveClockBy(60_000);
    expect(await readDocument(demo.club, id)).toBeNull();
    expect(await player.read()).toMatchObject({ state: "dataExpired", open: ["scan", "document"] });
    expect(await subjects(player)).toEqual(["Please send your ID again"]);
  });

  test("attempts are in a player's download, and erasure takes the document and frees the person", async () => {
    const first = await newPlayer();
    await first.check("8642");
    const twin = await namesakeOf(first);
    await twin.check();
    await twin.upload();
    const { id } = await documentOf(twin);
    const third = await namesakeOf(first);
    const { body } = await demo.api("GET /me/data", { token: first.token });
    expect(body.identityAttempts).toMatchObject([{ kind: "check", status: "passed" }]);

    for (const { token, password } of [first, twin])
      await demo.api("POST /me/erasure", { token, body: { currentPassword: password } });
    expect(await readDocument(demo.club, id)).toBeNull();
    expect((await third.check()).state).toBe("verified");
  });
});
