export const safeguards = `
-- A keyed hash of the network address from which the pass was asked for.
alter table sign_ins add column location_pass_address uuid;

-- In the game's currency, with the prize paid. Null where it was not recorded.
alter table reveals add column balance_after bigint;
`;
