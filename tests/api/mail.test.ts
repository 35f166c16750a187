import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { spendCaptcha } from "#server/features/captcha/index.ts";
import { mailMarketing, mailPlayers, subscribeToPromotions } from "#server/features/mail/index.ts";
import { mailPasswordLinks } from "#server/features/recovery/index.ts";
import { ENGINES, sampleDatabase } from "../support/databases.ts";
import { demoForSuite, startDemoHere } from "../support/demo.ts";
import { deskOf, timelineOf, waitingIn } from "../support/desk.ts";
import { keyIn, startSmtp } from "../support/smtp.ts";

const letter = (subject) => () => ({
  subject,
  paragraphs: ["<b>Bold</b> & plain"],
  action: { label: "Go", path: "/" },
});

describe.each(ENGINES)("mail over SMTP, on %s", (engine) => {
  let [smtp, demo] = [];
  beforeAll(async () => {
    smtp = await startSmtp();
    demo = await startDemoHere({
      ...(await sampleDatabase(engine)),
      SMTP_URL: smtp.url,
      MAIL_FROM: "club@club.example",
    });
  });
  afterAll(() => demo.stop().then(smtp.stop));

  const inTransaction = (send, ...rest) => demo.club.transaction((trx) => send(demo.club, trx, ...rest));
  const jobs = (state) => demo.rows("select * from pgboss.job where name = 'mail' and state = $1", [state]);

  test("a message is branded, in the player's language, and keeps text as text", async () => {
    const { id, email } = await demo.player();
    await demo.rows("update players set language = 'es' where id = $1", [id]);
    await inTransaction(mailPlayers, [id], letter("Año\r\nBcc: other@club.example"));
    const mail = await smtp.waitFor(email);
    expect(mail.recipients).toEqual([email]);
    expect(mail.from.value).toEqual([{ name: "Saguaro Lottery Club de Jugadores", address: "club@club.example" }]);
    expect(mail.text).toContain(`Hola, Sandbox:\n\n<b>Bold</b> & plain\n\nGo:\n${demo.origin}/`);
    expect(mail.html).toContain("&lt;b&gt;Bold&lt;/b&gt; &amp; plain");
    expect(mail.headers.has("list")).toBe(false);
  });

  test("mail that was rolled back is never sent", async () => {
    const { id, email } = await demo.player();
    const failing = demo.club.transaction(async (trx) => {
      await mailPlayers(demo.club, trx, [id], letter("Undone"));
      throw new Error("changed my mind");
    });
    await expect(failing).rejects.toThrow("changed my mind");
    await inTransaction(mailPlayers, [id], letter("Done"));
    await smtp.waitFor(email, /Done/);
    expect(smtp.mailTo(email)).toHaveLength(1);
  });

  test("a server that is down delays mail, which waits unreadable; marketing is checked again when it goes", async () => {
    const [waiting, leaving] = await demo.players(2);
    await inTransaction(subscribeToPromotions, [leaving.id], "settings");
    await smtp.stop();
    await inTransaction(mailMarketing, "NEW_GAMES", [leaving.id], letter("News"));
    await inTransaction(mailPasswordLinks, [waiting.id]);
    await expect.poll(() => jobs("retry")).toHaveLength(2);
    const stored = JSON.stringify([await jobs("retry"), await demo.rows("select key_hash from mailed_keys")]);

    await demo.rows("update players set excluded_until = '2999-01-01' where id = $1", [leaving.id]);
    await smtp.start();
    await demo.rows("update pgboss.job set start_after = created_on where state = 'retry'");
    const key = keyIn(await smtp.waitFor(waiting.email));
    await expect.poll(async () => [...(await jobs("retry")), ...(await jobs("active"))]).toEqual([]);
    expect(key.length).toBeGreaterThanOrEqual(32);
    expect(stored).not.toContain(key);
    expect(stored).not.toContain(waiting.email);
    expect(smtp.mailTo(leaving.email)).toEqual([]);
  });

  test("marketing goes only to those who asked, and one click, never a GET, stops it", async () => {
    const [asked, silent, excluded, closed] = await demo.players(4);
    const ids = [asked, silent, excluded, closed].map(({ id }) => id);
    await inTransaction(subscribeToPromotions, [asked.id, excluded.id, closed.id], "settings");
    await demo.rows("update players set excluded_until = '2999-01-01' where id = $1", [excluded.id]);
    await demo.rows("update players set status = 'deactivated' where id = $1", [closed.id]);
    const send = (topic) => inTransaction(mailMarketing, topic, ids, letter("News"));
    expect([await send("BIG_JACKPOTS"), await send("NEW_GAMES")]).toEqual([0, 1]);

    const mail = await smtp.waitFor(asked.email);
    const { unsubscribe, "unsubscribe-post": post } = mail.headers.get("list");
    expect(post.name).toBe("List-Unsubscribe=One-Click");
    expect(mail.text).toContain("1-800-GAMBLER");
    const click = (url) => fetch(url, { method: "POST", body: new URLSearchParams(post.name), redirect: "manual" });
    await fetch(unsubscribe.url);
    expect((await click(unsubscribe.url.replace(`/${asked.id}-`, `/${silent.id}-`))).status).toBe(404);
    expect(await send("NEW_GAMES")).toBe(1);
    expect((await click(unsubscribe.url)).status).toBe(200);
    expect(await send("NEW_GAMES")).toBe(0);
    expect(
      await demo.rows(
        "select given, source from consents where player_id = $1 and subject = 'mail:PROMOTIONS_EMAIL' order by id",
        [asked.id],
      ),
    ).toEqual([
      { given: true, source: "settings" },
      { given: false, source: "unsubscribe" },
    ]);
  });

  test("an unknown mailbox fails for good until staff retry it, and a refusal to relay is tried again", async () => {
    const [gone, blocked] = await demo.players(2);
    smtp.refusals.set(gone.email, [550, `5.1.1 ${gone.email} is unknown`]);
    smtp.refusals.set(blocked.email, [554, "5.7.1 Relay access denied"]);
    await inTransaction(mailPlayers, [gone.id, blocked.id], letter("Hello"));
    const outputs = async (state) => (await jobs(state)).map(({ output }) => output.message);
    await expect.poll(() => outputs("failed")).toEqual(["SMTP EENVELOPE RCPT TO 550 5.1.1"]);
    await expect.poll(() => outputs("retry")).toEqual(["SMTP EENVELOPE RCPT TO 554 5.7.1"]);

    const desk = await deskOf(demo);
    const outcomes = async (player) =>
      (await timelineOf(desk, player, "kind=mail")).items.map(({ status }) => status.label);
    expect([await outcomes(gone), await outcomes(blocked)]).toEqual([["Refused"], ["Being retried"]]);
    await expect.poll(() => waitingIn(desk, "struggling-queues")).toMatchObject([{ queue: "mail", count: 1 }]);
    const [failed] = await waitingIn(desk, "failed-jobs");
    expect(failed).toMatchObject({ playerId: gone.id, subject: "Hello" });
    smtp.refusals.delete(gone.email);
    await desk(`POST /staff/failed-jobs/${failed.id}/retry`);
    expect((await desk(`POST /staff/failed-jobs/${failed.id}/retry`)).key).toBe("desk.notWaiting");
    await expect.poll(() => outcomes(gone)).toEqual(["Sent", "Refused"]);

    smtp.refusals.set(gone.email, [550, "5.1.1 unknown"]);
    await inTransaction(mailPlayers, [gone.id], letter("Again"));
    const theirs = async () =>
      (await waitingIn(desk, "failed-jobs")).filter(({ message }) => message.endsWith("5.1.1"));
    await expect.poll(theirs).toHaveLength(1);
    await demo.api("POST /me/erasure", { token: gone.token, body: { currentPassword: gone.password } });
    await expect.poll(async () => [...(await jobs("created")), ...(await jobs("active"))].length).toBe(0);
    expect(await theirs()).toEqual([]);
  });
});

describe.each(ENGINES)("the demo's mailbox and the captcha, on %s", (engine) => {
  const demo = demoForSuite(engine);

  test("the mailbox shows what was sent", async () => {
    const { id, email } = await demo.player();
    await demo.club.transaction((trx) => mailPlayers(demo.club, trx, [id], letter("<i>Kept</i>")));
    expect(await demo.mailTo(email.toUpperCase())).toEqual([
      { subject: "<i>Kept</i>", text: expect.stringContaining("Hello Sandbox,") },
    ]);
    const page = (await demo.send("GET", "/demo/mail")).body;
    expect(page).toContain("&lt;i&gt;Kept");
    expect((await demo.send("GET", /\/demo\/mail\/\d+/.exec(page)[0])).body).toContain("Hello Sandbox,");
  });

  test("a solution works once, however many send it together, and nothing else works", async () => {
    const solved = await demo.captcha();
    const { challenge, solution } = JSON.parse(atob(solved));
    const altered = [
      { challenge, solution: { ...solution, derivedKey: "00".repeat(32) } },
      { challenge: { ...challenge, parameters: { ...challenge.parameters, nonce: "00" } }, solution },
      { challenge },
      null,
    ];
    for (const wrong of ["", "%", ...altered.map((payload) => btoa(JSON.stringify(payload)))]) {
      await expect(spendCaptcha(demo.club, wrong)).rejects.toThrow("captcha.invalid");
    }
    const tries = await Promise.allSettled(Array.from({ length: 8 }, () => spendCaptcha(demo.club, solved)));
    expect(tries.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  });
});
