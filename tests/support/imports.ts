import { setTimeout as sleep } from "node:timers/promises";
import { PART_BYTES } from "#shared/rules/import-kinds.ts";

/** The calls that the console's import page makes, as this member of staff. */
export function importsOf(node, { token }) {
  const call = async (name, body, headers) => (await node.api(name, { token, body, headers })).body;

  const sendPart = (id, place, body) =>
    fetch(`${node.origin}/api/v1/staff/imports/${id}/parts/${place}`, {
      method: "PUT",
      headers: { authorization: `Bearer ${token}` },
      body,
    });

  async function upload(kind, content) {
    const file = Buffer.from(content);
    const { id } = await call("POST /staff/imports", { kind, fileName: "sample.csv", bytes: file.length });
    for (let start = 0; start < file.length; start += PART_BYTES) {
      const answer = await sendPart(id, start / PART_BYTES, file.subarray(start, start + PART_BYTES));
      if (!answer.ok) throw new Error(await answer.text());
    }
    return id;
  }

  /** Resolves to the import with its report once the run has ended, or to the refusal. */
  async function run(id, choices) {
    const refusal = await call(`POST /staff/imports/${id}/runs`, { isCheck: false, ...choices });
    if (refusal) return refusal;
    for (; ; await sleep(50)) {
      const file = await call(`GET /staff/imports/${id}`);
      if (!/^(check|import)ing$/.test(file.state))
        return { ...file, ...(await call(`GET /staff/imports/${id}/report`)) };
    }
  }
  return { call, sendPart, upload, run, check: (id, choices) => run(id, { ...choices, isCheck: true }) };
}

export const ticketNumber = (game, serial) => `${game}${String(serial).padStart(9, "0")}`;

export function ticketFile(game, count, first = 0) {
  const rows = Array.from({ length: count }, (_, place) => `${game},${ticketNumber(game, first + place)},042,5.00`);
  return `game number,ticket number,validation number,price\n${rows.join("\n")}\n`;
}
