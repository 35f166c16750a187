import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { perform } from "#server/cli/tasks.ts";
import { cookiesFrom, tally } from "../support/client.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { codeFor } from "../support/staff.ts";

/** Longer than a player's may be by default. */
const PASSWORD = "Tall-cactus-41 beside the long dry wash";

describe.each(ENGINES)("staff accounts on %s", (engine) => {
  const demo = demoForSuite(engine);
  const signIn = ({ email, password }, code, headers) =>
    demo.api("POST /staff/session", { body: { email, password, code }, headers });
  const accept = (key, account) => demo.api("POST /staff/invitations/accept", { body: { key, account } });
  const whoIs = async ({ token }) => (await demo.api("GET /staff/session", { token })).body;
  const audit = async ({ token }, query) => (await demo.api(`GET /staff/audit?${query}`, { token })).body.items;

  async function command(name, options) {
    const lines = [];
    await perform(demo.club, { name, options }, { print: async (line) => lines.push(line), note: async () => {} });
    return lines;
  }

  async function mailedKey(email) {
    await expect.poll(() => demo.mailTo(email)).toHaveLength(1);
    return /staff\/accept#(\S+)/.exec((await demo.mailTo(email))[0].text)[1];
  }

  test("`staff add` gives a link that works once, and only with a working authenticator", async () => {
    const [link] = await command("addStaff", { email: " Ada@Staff.example", role: "support", language: "en" });
    const key = new URL(link).hash.slice(1);
    const { authenticator } = (await accept(key)).body;
    expect(authenticator.uri).toMatch(/^otpauth:\/\/totp\/Saguaro%20Lottery:ada%40staff.example\?/);
    const account = { name: "Ada", password: PASSWORD, code: codeFor(authenticator, 0) };
    expect((await accept(key, { ...account, code: codeFor(authenticator, 5) })).body.key).toBe("staff.codeWrong");
    expect((await accept(key, { ...account, password: "short" })).body.key).toBe("password.weak");

    const answers = await Promise.all([accept(key, account), accept(key, account)]);
    expect(tally(answers)).toEqual({ 200: 1, "staff.invitationInvalid": 1 });
    const headers = { cookie: cookiesFrom(answers.find(({ status }) => status === 200)) };
    expect((await demo.api("GET /staff/session", { headers })).body).toMatchObject({ name: "Ada", role: "support" });
    expect((await demo.api("GET /me", { headers })).body.key).toBe("auth.required");
    await demo.api("DELETE /staff/session", { headers });
    expect((await demo.api("GET /staff/session", { headers })).body.key).toBe("auth.required");
  });

  test("a code or a recovery code works once, however many are sent together", async () => {
    const member = await demo.staff("marketing");
    for (const code of [codeFor(member), ` ${member.recoveryCodes[0].toLowerCase()} `]) {
      const answers = await Promise.all([1, 2, 3].map(() => signIn(member, code)));
      expect(tally(answers)).toEqual({ 200: 1, "staff.signInInvalid": 2 });
    }
    expect((await whoIs(member)).recoveryCodesLeft).toBe(7);
  });

  test("a wrong address, password or code gets one answer, and a wrong password spends no code", async () => {
    const member = await demo.staff("marketing");
    const code = codeFor(member);
    const wrong = await Promise.all([
      signIn({ ...member, email: "nobody@staff.example" }, code),
      signIn({ ...member, password: PASSWORD }, code),
      signIn(member, codeFor(member, 5)),
      signIn(await demo.player(), code),
    ]);
    expect(new Set(wrong.map(({ body }) => JSON.stringify(body))).size).toBe(1);
    expect((await signIn(member, code)).status).toBe(200);
  });

  test("five wrong codes lock sign-in, but not for a browser that has signed in before", async () => {
    const member = await demo.staff("support");
    const known = { cookie: cookiesFrom(await signIn(member, member.recoveryCodes[0])) };
    const tries = await Promise.all(Array.from({ length: 8 }, () => signIn(member, codeFor(member, 5))));
    expect(tally(tries)).toEqual({ "staff.signInInvalid": 5, "signIn.locked": 3 });
    expect((await signIn(member, codeFor(member))).body.key).toBe("signIn.locked");
    expect((await signIn(member, codeFor(member), known)).status).toBe(200);
  });

  test("an admin invites by mail and never sees the link, which expires", async () => {
    const { token } = await demo.staff("admin");
    const body = { email: `${randomUUID()}@staff.example`, role: "auditor", language: "es" };
    const { body: invited } = await demo.api("POST /staff/invitations", { token, body });
    expect(invited.link).toBeNull();
    expect((await demo.api("POST /staff/invitations", { token, body })).body.key).toBe("staff.emailTaken");
    const key = await mailedKey(body.email);
    expect((await accept(key)).body.role).toBe("auditor");
    await demo.rows("update staff set invitation_ends_at = now() - interval '1 second' where id = $1", [invited.id]);
    expect((await accept(key)).body.key).toBe("staff.invitationInvalid");
  });

  test("a reset voids the sign-ins, password, authenticator and recovery codes at once", async () => {
    const [admin, member] = [await demo.staff("admin"), await demo.staff("support")];
    await demo.api(`POST /staff/members/${member.id}/reset`, admin);
    expect((await whoIs(member)).key).toBe("auth.required");
    expect((await signIn(member, codeFor(member))).status).toBe(401);
    const key = await mailedKey(member.email);
    const { authenticator } = (await accept(key)).body;
    expect(authenticator.secret).not.toBe(member.secret);
    await accept(key, { name: "Back", password: member.password, code: codeFor(authenticator, 0) });
    expect((await signIn(member, member.recoveryCodes[0])).status).toBe(401);
    expect((await signIn(member, codeFor(authenticator))).status).toBe(200);
  });

  test("two admins who close each other's accounts leave one, who cannot close their own", async () => {
    const pair = [await demo.staff("admin"), await demo.staff("admin")];
    const close = ({ token }, { id }) =>
      demo.api(`PUT /staff/members/${id}`, { token, body: { role: "admin", disabled: true } });
    const answers = await Promise.all([close(pair[0], pair[1]), close(pair[1], pair[0])]);
    expect(tally(answers)).toEqual({ 204: 1, "auth.required": 1 });
    const [left, closed] = answers[0].status === 204 ? pair : pair.toReversed();
    expect((await close(left, left)).body.key).toBe("staff.ownAccount");
    expect((await signIn(closed, codeFor(closed))).status).toBe(401);
    const [link] = await command("resetStaff", { email: closed.email });
    expect((await accept(new URL(link).hash.slice(1))).body.role).toBe("admin");
  });

  test("changing a password takes both steps, and ends the other sign-ins", async () => {
    const member = await demo.staff("auditor");
    const headers = { cookie: cookiesFrom(await signIn(member, member.recoveryCodes[0])) };
    const body = { currentPassword: member.password, password: PASSWORD, code: codeFor(member, 5) };
    expect((await demo.api("PUT /staff/me/password", { headers, body })).body.key).toBe("staff.confirmationWrong");
    await demo.api("PUT /staff/me/password", { headers, body: { ...body, code: codeFor(member) } });
    expect((await whoIs(member)).key).toBe("auth.required");
    expect((await signIn({ ...member, password: PASSWORD }, member.recoveryCodes[1])).status).toBe(200);
  });

  test("a sign-in ends after half an hour idle, and goes on in an outage", async () => {
    const member = await demo.staff("support");
    await demo.withSettings({ "outage.isOn": true });
    expect((await demo.api("GET /rewards")).body.key).toBe("club.outage");
    expect((await signIn(member, codeFor(member))).status).toBe(200);
    expect((await whoIs(member)).id).toBe(member.id);
    await demo.rows("update staff_sign_ins set active_at = now() - interval '31 min' where staff_id = $1", [member.id]);
    expect((await whoIs(member)).key).toBe("auth.required");
  });

  test("a look at a player is recorded by id, and nothing that names them is", async () => {
    const [admin, player] = [await demo.staff("admin"), await demo.player()];
    await demo.api(`GET /staff/players?q=${encodeURIComponent(player.email)}`, admin);
    await demo.api(`GET /staff/players/${player.id}`, admin);
    const entries = await audit(admin, `playerId=${player.id}`);
    expect(entries).toMatchObject([
      { action: "view", playerIds: [player.id], staffEmail: admin.email },
      { action: "list", playerIds: [player.id] },
    ]);
    expect(JSON.stringify(await demo.rows("select * from audit_log"))).not.toContain(player.email);
  });

  test("the audit log holds what was done and what was refused, and nobody can rewrite it", async () => {
    const [admin, member] = [await demo.staff("admin"), await demo.staff("support")];
    for (const { id } of [member, admin]) {
      await demo.api(`PUT /staff/members/${id}`, { token: admin.token, body: { role: "drawings" } });
    }
    expect(await audit(admin, `q=${admin.email}`)).toMatchObject([
      { action: "change", subjectId: `${admin.id}`, outcome: "staff.ownAccount" },
      { action: "change", subjectId: `${member.id}`, outcome: "done", facts: { role: "drawings", disabled: false } },
      { action: "signIn", staffEmail: admin.email, role: "admin" },
      { action: "join" },
    ]);
    expect(await audit(admin, "subject=command&q=addStaff")).toMatchObject([{ staffName: null, action: "run" }]);
    expect(await audit(admin, "to=2001-01-01")).toEqual([]);
    for (const statement of ["update audit_log set outcome = 'x'", "delete from audit_log", "truncate audit_log"]) {
      await expect(demo.rows(statement)).rejects.toThrow("append-only");
    }
  });
});
