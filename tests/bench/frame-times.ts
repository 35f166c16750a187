import { figure, percentile } from "./rig.ts";

const FRAME_MS = 17;

/** A benchmark's row for the gaps between animation frames while `act` runs, with the CPU slowed. */
export async function frameTimes(what, page, act) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const recording = await page.evaluateHandle(async () => {
    const stamps = [];
    const note = (stamp) => stamps.push(stamp) && requestAnimationFrame(note);
    note(await new Promise(requestAnimationFrame));
    return stamps;
  });
  await act();
  const stamps = await recording.jsonValue();
  const durations = stamps.slice(1).map((stamp, place) => stamp - stamps[place]);
  const share = durations.filter((ms) => ms <= FRAME_MS).length / durations.length;
  return {
    what: `${what}, CPU slowed 4 times`,
    ours: `${figure(share * 100, 1)}% of frames within ${FRAME_MS} ms, the longest ${figure(percentile(durations, 1))} ms`,
    target: "95%",
    isMet: share >= 0.95,
  };
}
