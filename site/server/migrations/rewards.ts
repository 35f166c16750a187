export const rewards = `
alter table keys add column till_only boolean not null default false;

create table rewards (
  id integer generated always as identity primary key,
  details jsonb not null
);

-- Only a reward with limited stock has a row, and it is narrow, since every redemption rewrites it.
create table reward_stock (
  reward_id integer primary key references rewards,
  remaining integer not null check (remaining >= 0)
) with (fillfactor = 10);

create function take_stock(reward integer, quantity bigint) returns boolean language plpgsql as $$
begin
  update reward_stock set remaining = remaining - quantity where reward_id = reward and remaining >= quantity;
  return found;
end $$;

-- A partner's codes, encrypted.
create table reward_codes (
  reward_id integer not null references rewards,
  code_hash uuid not null,
  sealed text not null,
  redemption_id uuid,
  primary key (reward_id, code_hash)
);
create index on reward_codes (reward_id) where redemption_id is null;
create index on reward_codes (redemption_id) where redemption_id is not null;

create function give_codes(reward integer, redemption uuid, quantity integer) returns boolean language plpgsql as $$
declare
  given_count integer;
begin
  update reward_codes set redemption_id = redemption
  where reward_id = reward and code_hash = any (array(
    select code_hash from reward_codes where reward_id = reward and redemption_id is null
    limit quantity for update skip locked));
  get diagnostics given_count = row_count;
  return given_count = quantity;
end $$;

-- One index serves history, caps and the daily limit.
create table redemptions (
  player_id bigint not null,
  redeemed_at timestamptz not null,
  id uuid not null,
  spent bigint not null check (spent > 0),
  reward_id integer not null,
  quantity integer not null check (quantity > 0),
  drawing_id integer,
  entries integer not null,
  expires_on date,
  currency text not null,
  reveal_ids uuid[] not null,
  shipped_at timestamptz,
  -- The name and address as they were, kept until the item is sent.
  ship_to jsonb,
  primary key (player_id, redeemed_at, id)
);
create index on redemptions (redeemed_at) where ship_to is not null;

create table coupons (
  code_hash uuid primary key,
  reward_id integer not null,
  expires_on date,
  spent_at timestamptz,
  spent_by_key integer
);

-- Redemptions whose confirmation has not yet gone to the mail queue.
create table unconfirmed_redemptions (
  player_id bigint not null,
  redeemed_at timestamptz not null,
  id uuid not null,
  primary key (redeemed_at, id)
);
`;
