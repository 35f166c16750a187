import { mailPasswordLinks } from "#server/features/recovery/index.ts";
import { openClub } from "#server/platform/club.ts";
import { readConfig } from "#server/platform/config.ts";
import { createLog } from "#server/platform/log.ts";
import { figure, startRig } from "./rig.ts";

/** Queues a keyed link for each player in one transaction, from a process that works no queue, as a command does. */
export default async function* mail() {
  await using rig = await startRig();
  const ids = [...(await rig.demo.players(5000)), ...(await rig.demo.players(5000))].map(({ id }) => id);
  const config = readConfig(rig.demo.env);
  const club = await openClub(config, createLog(config));
  try {
    for (const count of [1000, 10_000]) {
      const startedAt = performance.now();
      await club.transaction((trx) => mailPasswordLinks(club, trx, ids.slice(0, count)));
      yield { what: `queueing ${figure(count)} messages`, ours: `${figure(performance.now() - startedAt)} ms` };
    }
  } finally {
    await club.close();
  }
}
