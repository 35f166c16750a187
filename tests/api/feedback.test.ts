import { beforeAll, describe, expect, test } from "vitest";
import { changeSettings } from "#server/features/club/index.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

const GUEST = {
  firstName: " José ",
  lastName: "O’Neil",
  email: " Jose@Mail.example",
  subject: "Hi",
  message: "<b>'Hi'",
};

describe.each(ENGINES)("feedback on %s", (engine) => {
  const demo = demoForSuite(engine);
  beforeAll(() => changeSettings(demo.club, { "captcha.tries": 2 }));
  const send = async (changes, options) =>
    demo.api("POST /feedback", { body: { ...GUEST, captcha: await demo.captcha(), ...changes }, ...options });
  const stored = (subject) => demo.rows("select * from feedback where subject = $1", [subject]);

  test("a guest's message is stored as written, once for each captcha", async () => {
    const captcha = await demo.captcha();
    const headers = { "accept-language": "es", "user-agent": "A phone" };
    expect((await send({ captcha }, { headers })).status).toBe(204);
    expect((await send({ captcha })).body.key).toBe("captcha.invalid");
    expect(await stored("Hi")).toMatchObject([
      {
        player_id: null,
        first_name: "José",
        email: "jose@mail.example",
        message: "<b>'Hi'",
        language: "es",
        browser: "A phone",
      },
    ]);
  });

  test("a player's message is always in their own name", async () => {
    const { id, email, token } = await demo.player();
    await send({ subject: "Mine" }, { token });
    expect(await stored("Mine")).toMatchObject([{ player_id: id, first_name: "Sandbox", email }]);
  });

  test("a player's download and erasure take in what a guest sent from their address", async () => {
    const { email, token, password } = await demo.player();
    await send({ subject: "Locked out", email: email.toUpperCase() });
    await send({ subject: "Someone else's" });
    expect((await demo.api("GET /me/data", { token })).body.feedback).toMatchObject([{ subject: "Locked out" }]);
    await demo.api("POST /me/erasure", { token, body: { currentPassword: password } });
    expect([(await stored("Locked out")).length, (await stored("Someone else's")).length]).toEqual([0, 1]);
  });

  test.each([
    { firstName: undefined },
    { lastName: "123" },
    { email: "nobody" },
    { subject: " " },
    { subject: "s".repeat(101) },
    { message: "m".repeat(1001) },
  ])("a bad field is refused by name (%#)", async (change) => {
    expect((await send(change)).body).toMatchObject({ key: "request.invalid", field: Object.keys(change)[0] });
  });

  test("a sender may write 20 times a day, and a guest cannot use up a player's share", async () => {
    const { email, token } = await demo.player();
    for (let count = 0; count < 20; count++) await send({ email });
    expect((await send({ email })).body.key).toBe("feedback.tooMany");
    expect((await send({}, { token })).status).toBe(204);
    await demo.moveClockBy(DAY_MS);
    expect((await send({ email })).status).toBe(204);
  });
});
