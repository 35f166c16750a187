// A demo's node that sends real mail, and whose beacon stalls and fails before it answers.
import { setTimeout as sleep } from "node:timers/promises";
import { startDemo } from "#demo/index.ts";
import { sandboxBeacon } from "#demo/sandbox/beacon.ts";
import { takeRoundsFrom } from "#server/features/drawings/index.ts";
import { openClub } from "#server/platform/club.ts";
import { readConfig } from "#server/platform/config.ts";
import { createLog } from "#server/platform/log.ts";

const config = readConfig(process.env);
const club = await openClub(config, createLog(config));
await startDemo(club);

const beacon = sandboxBeacon(club);
const askedBefore = new Set();
takeRoundsFrom(club, {
  ...beacon,
  async signatureOf(round) {
    if (askedBefore.has(round)) return beacon.signatureOf(round);
    askedBefore.add(round);
    await sleep(300);
    throw new Error("The beacon did not answer.");
  },
});
console.log(config.publicOrigin);
