import { addSweepstakes } from "#server/features/sweepstakes/index.ts";
import { cash } from "./drawings.ts";

/** Weekly from today, at 10 tokens an entry, unless told otherwise. */
export function sweepstakesFor({ club }, changes = {}) {
  const words = { en: "Test sweepstakes" };
  return addSweepstakes(club, {
    ...{ state: "published", title: words, summary: words, rules: words, cost: 10, prizes: [cash(500)] },
    schedule: { startsOn: club.today(), repeats: "weekly" },
    ...changes,
  });
}

export const buyEntries = (node, { token }, id, quantity = 1, options = {}) =>
  node.api(`POST /sweepstakes/${id}/entries`, { token, body: { quantity }, ...options });

/** The free-entry form, filled in rightly for a sandbox player. */
export async function freeEntryForm(node, player, changes = {}) {
  const { firstName, lastName, birthDate, phone, homeAddress } = (await node.api("GET /me/profile", player)).body;
  return {
    ...{ firstName, lastName, birthDate, phone, address: homeAddress, email: player.email },
    ...{ acceptsUpdates: true, acceptsTerms: true, confirmsEligibility: true, rulesVersion: 1 },
    captcha: await node.captcha(),
    ...changes,
  };
}

export async function claimFree(node, player, id, changes) {
  const body = await freeEntryForm(node, player, changes);
  return node.api(`POST /sweepstakes/${id}/free-entries`, { token: player.token, body });
}

export const sweepstakesOf = async (node, id, player) => (await node.api(`GET /sweepstakes/${id}`, player)).body;
