import { addActivity } from "#server/features/activities/index.ts";

export const choice = (id, ...optionIds) => ({
  id,
  text: { en: id },
  options: optionIds.map((optionId) => ({ id: optionId, text: { en: optionId } })),
});

/** Published, and worth 10 points once, unless the changes say otherwise. */
export function activityInput(type, setup, { details, ...changes } = {}) {
  const words = { title: { en: `A ${type}` }, summary: { en: "For a test." } };
  return { type, setup, state: "published", details: { ...words, points: 10, ...details }, ...changes };
}

export const makeActivity = (demo, ...input) => addActivity(demo.club, activityInput(...input));
export const makeLink = (demo, changes) => makeActivity(demo, "link", { url: "https://news.example/" }, changes);

export const complete = (node, { token }, { id }, body = {}, options = {}) =>
  node.api(`POST /activities/${id}/completions`, { token, body, ...options });

export const redeem = (node, { token }, code, { key, ...body } = {}) =>
  node.api("POST /code-redemptions", { token, key, body: { code, ...body } });

export const shownTo = async (demo, player, { id }) =>
  (await demo.api(`GET /activities/${id}`, { token: player?.token })).body;

export const completionsOf = async (demo, { token }, query = "") =>
  (await demo.api(`GET /me/activity-completions?${query}`, { token })).body;
