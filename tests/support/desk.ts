/** Calls as one member of staff. `desk("GET /staff/queues")` resolves to the answer's body, a refusal's too. */
export async function deskOf(node, role = "support") {
  const member = await node.staff(role);
  const call = async (name, body, options) => (await node.api(name, { token: member.token, body, ...options })).body;
  return Object.assign(call, member);
}

export const adjust = (desk, { id }, amount, { currency = "points", ...options } = {}) =>
  desk(
    `POST /staff/players/${id}/adjustments`,
    { currency, direction: amount > 0 ? "add" : "take", amount: Math.abs(amount), reason: "A ticket did not scan." },
    options,
  );

/** Every row of a queue. */
export const waitingIn = async (desk, path) => (await desk(`GET /staff/${path}?size=100`)).items;

export const timelineOf = (desk, { id }, query = "") => desk(`GET /staff/players/${id}/timeline?${query}`);

/** What the audit log holds about a player, oldest first. */
export async function auditOf(demo, { id }) {
  const rows = await demo.rows("select * from audit_log where $1 = any(player_ids) order by id", [id]);
  return rows.map(({ action, subject }) => `${action} ${subject}`);
}
