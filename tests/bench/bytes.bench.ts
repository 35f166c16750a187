import { launchChromium } from "../support/browser.ts";
import { EMBEDS, embedBytes } from "../support/embed-bytes.ts";
import { figure, startRig } from "./rig.ts";

export default async function* bytes() {
  await using rig = await startRig();
  await using browser = await launchChromium();
  for (const [name, { budget }] of Object.entries(EMBEDS)) {
    const size = await embedBytes(await (await browser.newContext()).newPage(), rig.demo, name);
    yield {
      what: `${name} embed`,
      ours: `${figure(size)} B gzipped`,
      target: `${figure(budget)} B`,
      isMet: size <= budget,
    };
  }
}
