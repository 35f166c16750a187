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

/** The page of the sample club's featured sweepstakes. */
export const sweepstakesPath = async (demo) =>
  `/lucky-lounge/reward/${(await demo.api("GET /sweepstakes")).body.items[0].id}`;

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** From the open quantity dialog to its confirmation's end. */
export async function confirmTwoEntries(page) {
  await button(page, "One more").click();
  await button(page, "Confirm").click();
  await page.getByText("We added 2 entries").waitFor();
  await button(page, "Done").click();
}

export async function fillFreeEntry(page, demo, player) {
  const { firstName, lastName, birthDate, homeAddress } = (await demo.api("GET /me/profile", player)).body;
  const values = {
    ...{ "First name": firstName, "Last name": lastName, "Date of birth": birthDate, Email: player.email },
    ...{ "Home address": homeAddress.address1, City: homeAddress.city, "ZIP code": homeAddress.zipCode },
  };
  await button(page, "Submit free entry").waitFor();
  for (const [label, value] of Object.entries(values)) await page.getByLabel(label).fill(value);
  await page.getByLabel("State").selectOption(homeAddress.state);
  for (const box of await page.getByRole("checkbox").all()) await box.check();
}

export async function submitFreeEntry(page) {
  await button(page, "Submit free entry").click();
  await page.getByText("We added 1 entry").waitFor();
  await button(page, "Done").click();
  await page.getByText("Free entry claimed").waitFor();
}

/** From a sweepstakes' page, for a verified player whose browser is in the region. Adds three entries. */
export async function enterBothWays(page, demo, player) {
  await button(page, "Enter with tokens").click();
  await confirmTwoEntries(page);
  await page.getByRole("link", { name: "Claim free entry" }).click();
  await fillFreeEntry(page, demo, player);
  await submitFreeEntry(page);
}
