import { entryRequests } from "./entry-requests.ts";
import { besidePgbench } from "./pgbench.ts";
import { startRig } from "./rig.ts";

export default async function* entries() {
  await using rig = await startRig();
  yield* besidePgbench(rig, "ticket entries", 1, () => entryRequests(rig.demo, 50_000));
}
