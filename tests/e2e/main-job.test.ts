import { expect, onTestFinished, test } from "vitest";
import { browserForSuite } from "../support/browser.ts";
import { playersClub, startProcess } from "../support/command.ts";
import { emptyDatabase, scratchFile } from "../support/databases.ts";
import { enterImportedTicketAsGuest, TICKET_FILE } from "../support/main-job.ts";

const visit = browserForSuite();

test("on a new demo, a guest enters an imported ticket on the partner's page and earns 10 points a dollar", async () => {
  const env = await emptyDatabase("PGlite");
  const demo = await startProcess("demo", env);
  onTestFinished(() => demo.stop());
  expect(demo.output.stdout).toContain(`${demo.origin}/demo`);
  expect((await playersClub(["import", "tickets", scratchFile(TICKET_FILE)], env)).stdout).toContain("1 added");

  await enterImportedTicketAsGuest(await visit(), demo);
});
