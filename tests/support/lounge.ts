export const wager = (node, { token }, amount = 10, { game = "CORGICASH", ...options } = {}) =>
  node.api(`POST /arcade/games/${game}/plays`, { token, body: { wager: amount }, ...options });

export const claimBonus = (node, { token }, options) => node.api("POST /daily-bonus", { token, body: {}, ...options });

export const convert = (node, { token }, points, options) =>
  node.api("POST /token-conversions", { token, body: { points }, ...options });
