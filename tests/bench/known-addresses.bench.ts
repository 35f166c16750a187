import { randomInt } from "node:crypto";
import { playersClub } from "../support/command.ts";
import { newEmail, registrationBody } from "../support/joining.ts";
import { figure, median, startRig } from "./rig.ts";

const PAIRS = 100;
/** Three standard errors of a fair coin over that many pairs. */
const CHANCE = 1.5 / Math.sqrt(PAIRS);

/** Times each call that takes an email address, for a member's and for an unknown one, in pairs of random order. */
export default async function* knownAddresses() {
  await using rig = await startRig();
  const { demo } = rig;
  await playersClub(["settings", "set", "captcha.tries", "1"], demo.env);
  const bodies = {
    "POST /session": (email) => ({ email, password: "Wrong#Guess1" }),
    "POST /password-resets": (email) => ({ email }),
    "POST /activation-mails": (email) => ({ email }),
    "POST /registrations": (email) => registrationBody(demo, { email }),
  };

  for (const [call, bodyFor] of Object.entries(bodies)) {
    const [known, unknown] = [[], []];
    for (const member of await demo.players(PAIRS)) {
      const pair = [
        [member.email, known],
        [newEmail(), unknown],
      ];
      for (const [email, timesMs] of randomInt(2) ? pair : pair.toReversed()) {
        const body = await bodyFor(email);
        const startedAt = performance.now();
        const { status } = await demo.api(call, { body });
        timesMs.push(performance.now() - startedAt);
        if (status !== 202 && status !== 401) throw new Error(`${call} answered ${status}.`);
      }
    }
    const slower = known.filter((ms, place) => ms > unknown[place]).length / PAIRS;
    yield {
      what: call,
      ours: `a member's ${figure(median(known), 2)} ms, slower in ${figure(slower * 100)}% of pairs`,
      baseline: `an unknown one's ${figure(median(unknown), 2)} ms`,
      target: `50% ± ${figure(CHANCE * 100)}`,
      isMet: Math.abs(slower - 0.5) <= CHANCE,
    };
  }
}
