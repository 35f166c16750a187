import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { playersClub, root, SECRET_KEY, startProcess } from "../support/command.ts";
import { emptyDatabase, scratchFile } from "../support/databases.ts";
import { filesOf } from "../support/drawings.ts";
import { signIn } from "../support/joining.ts";
import { queryOnce } from "../support/postgresql.ts";

/** Backups of the sample club, one for each release that changed what is stored. None is ever made again or removed. */
const FOLDER = join(root, "tests/fixtures/backups");

/** Read without the product's own reader. */
function rowCountsIn(file) {
  const counts = {};
  let table;
  for (const line of gunzipSync(readFileSync(file)).toString().trim().split("\n")) {
    if (line.startsWith("{")) table = JSON.parse(line).table;
    else if (table) counts[table] = (counts[table] ?? 0) + 1;
  }
  return counts;
}

test.each(readdirSync(FOLDER))("the backup %s opens whole", async (name) => {
  const [file, env] = [join(FOLDER, name), { ...(await emptyDatabase("PostgreSQL")), SECRET_KEY }];
  expect(await playersClub(["restore", file], env)).toMatchObject({ status: 0, stderr: "" });
  const counts = Object.entries(rowCountsIn(file));
  expect(counts.length).toBeGreaterThan(40);
  for (const [table, count] of counts)
    expect(await queryOnce(env.DATABASE_URL, `select count(*)::integer from ${table}`), table).toEqual([{ count }]);
  expect(await playersClub(["check-ledger"], env)).toMatchObject({ status: 0 });

  const club = await startProcess("demo", env);
  onTestFinished(() => club.stop());
  expect((await signIn(club, { email: "regular@saguaro.example", password: "Saguaro#2024" })).status).toBe(200);
  for (const path of ["/", "/rewards", "/promotion", "/lucky-lounge"])
    expect((await club.send("GET", path)).status).toBe(200);
  const { proof, entries } = await filesOf(club, (await club.api("GET /winners")).body.items[0].drawingId);
  const files = [scratchFile(JSON.stringify(proof)), scratchFile(entries)];
  expect(await playersClub(["verify-drawing", ...files, "--sandbox"], {})).toMatchObject({ status: 0 });
});
