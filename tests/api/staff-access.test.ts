import { beforeAll, expect, test } from "vitest";
import { shapesOf } from "#server/features/staff/shape-of.ts";
import { staffDeclarationFault } from "#server/platform/http/access.ts";
import { calls } from "#shared/contracts/index.ts";
import { STAFF_ROLES } from "#shared/rules/staff-roles.ts";
import { demoForSuite } from "../support/demo.ts";
import { partnerTokenFor } from "../support/staff.ts";

const OPEN_TO_STRANGERS = ["POST /staff/invitations/accept", "POST /staff/session"];
const DENIALS = ["auth.required", "auth.forbidden", "auth.foreignOrigin"];

const demo = demoForSuite();
let described;
let closed;

beforeAll(async () => {
  const { paths } = (await demo.api("GET /openapi.json")).body;
  described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ name: `${method.toUpperCase()} ${path}`, ...operation })),
  );
  closed = described.filter(({ name }) => name.includes(" /staff") && !OPEN_TO_STRANGERS.includes(name));
  // Signing out comes last, or the calls after it would be a guest's.
  closed.sort((first, second) => (first.name === "DELETE /staff/session") - (second.name === "DELETE /staff/session"));
});

/** The calls that this caller gets past the door of. Ids name nothing and bodies are wrong, so little is changed. */
async function reachedBy(credentials) {
  const reached = [];
  for (const { name, requestBody } of closed) {
    const body = requestBody && ["not a body"];
    const answer = await demo.api(name.replace(/\{\w+\}/g, "2000000000"), { ...credentials, body });
    expect(answer.status, name).toBeLessThan(500);
    if (!DENIALS.includes(answer.body?.key)) reached.push(name);
  }
  return reached;
}

test("staff calls are those under /staff, and two of them are open to a stranger", () => {
  const withRoles = described.filter((operation) => operation["x-roles"]);
  expect(withRoles.map(({ name }) => name).sort()).toEqual(closed.map(({ name }) => name).sort());
  expect(closed.length).toBeGreaterThan(8);
});

test("a guest, a player, a partner's token and a feed key reach no staff call", async () => {
  const player = await demo.player();
  const partnerToken = await partnerTokenFor(demo, player);
  const fromPartner = { token: partnerToken, headers: { origin: demo.partnerOrigin } };
  expect((await demo.api("GET /me/balances", fromPartner)).status).toBe(200);
  for (const credentials of [
    {},
    { token: player.token },
    { headers: { cookie: `club-sign-in=${player.token}; club-staff=${player.token}` } },
    fromPartner,
    { token: partnerToken },
    { token: demo.feedKey },
  ]) {
    expect(await reachedBy(credentials)).toEqual([]);
  }
});

test("another site's page reaches no staff call, even with an admin's sign-in", async () => {
  const { token } = await demo.staff("admin");
  expect(await reachedBy({ token, headers: { origin: demo.partnerOrigin, cookie: `club-staff=${token}` } })).toEqual(
    [],
  );
});

test.each(STAFF_ROLES)("%s reaches the calls that name the role, and no other", async (role) => {
  const { token } = await demo.staff(role);
  expect((await demo.api("GET /me", { token })).body.key).toBe("auth.forbidden");
  const open = closed.filter((operation) => operation["x-roles"].includes(role)).map(({ name }) => name);
  expect(await reachedBy({ token })).toEqual(open);
  if (role === "admin") expect(open).toHaveLength(closed.length);
  if (role === "auditor") expect(open.filter((name) => !/^GET | \/staff\/(session|me\/)/.test(name))).toEqual([]);
});

test.each([
  ["GET /staff/a", { access: "staff", roles: [] }, "must declare"],
  ["POST /staff/a", { access: "staff", roles: [], audit: "none" }, "must be audited"],
  ["PUT /staff/a", { access: "staff", roles: ["auditor"], audit: {} }, "auditor"],
  ["GET /staff/a", { access: "anyone", roles: ["support"] }, "not a staff call"],
])("the server will not mount %s declared as %j", (name, contract, fault) => {
  expect(staffDeclarationFault(name, contract)).toContain(fault);
});

const staffContracts = Object.entries(calls).filter(([, { access }]) => access === "staff");

test("a call whose answer names a player's personal data is audited", () => {
  const personal = /"(playerId|firstName|lastName|birthDate|homeAddress|shipTo|phone)":/;
  const unaudited = staffContracts.filter(([name, { audit }]) => audit === "none" && name !== "GET /staff/audit");
  const showing = unaudited.filter(([, contract]) => personal.test(JSON.stringify(shapesOf(contract).answer)));
  expect(showing.map(([name]) => name)).toEqual([]);
});

test("the audit log keeps no free text", () => {
  const keptText = staffContracts.flatMap(([name, contract]) => {
    const { query, body } = shapesOf(contract);
    const fields = { ...query?.fields, ...body?.fields };
    const isText = ({ kind, control } = {}) => /text|wording|group/.test(kind) && !/day|instant/.test(control);
    return (contract.audit.keep ?? []).filter((field) => isText(fields[field])).map((field) => `${name} ${field}`);
  });
  expect(keptText).toEqual([]);
});
