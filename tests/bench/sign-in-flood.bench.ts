import { rawRequest, sendAll } from "./load.ts";
import { figure, median, percentile, startRig, times } from "./rig.ts";

const SECONDS = 4;
const MEASURES = { median, p99: (values) => percentile(values, 0.99) };

/** Signed-in players' calls, alone and beside wrong passwords for ever new addresses. The larger flood overflows the queue. */
export default async function* signInFlood() {
  await using rig = await startRig();
  const { port } = rig.demo;
  const players = await rig.demo.players(500);
  const reads = Array.from({ length: 200_000 }, (_, place) =>
    rawRequest("GET", "/api/v1/me/balances", { authorization: `Bearer ${players[place % players.length].token}` }),
  );
  async function read(seconds) {
    const { statuses, latenciesMs } = await sendAll(port, reads, { clients: 4, seconds });
    if (Object.keys(statuses).join() !== "200") throw new Error(`Players were refused: ${JSON.stringify(statuses)}`);
    return latenciesMs;
  }
  await read(1);
  const quiet = await read(SECONDS);

  for (const clients of [128, 512]) {
    const attempts = Array.from({ length: 100_000 }, (_, place) => {
      const body = JSON.stringify({ email: `guess-${clients}-${place}@flood.example`, password: "Wrong#Guess1" });
      return rawRequest("POST", "/api/v1/session", {}, body);
    });
    // Each client has a loopback address of its own, so that the limit per address is no help.
    const flooding = sendAll(port, attempts, { clients, seconds: SECONDS, fromManyAddresses: true });
    const [flood, beside] = await Promise.all([flooding, read(SECONDS)]);
    yield { what: `${clients} clients guessing`, ours: `answers by status ${JSON.stringify(flood.statuses)}` };
    for (const [name, of] of Object.entries(MEASURES)) {
      yield {
        what: `a signed-in call's ${name} meanwhile`,
        ours: `${figure(of(beside), 2)} ms`,
        baseline: `${times(of(beside) / of(quiet))} the ${figure(of(quiet), 2)} ms with no flood`,
      };
    }
  }
}
