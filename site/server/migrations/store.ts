export const store = `
create table bundles (
  id integer generated always as identity primary key,
  details jsonb not null
);
insert into bundles (details)
select jsonb_build_object(
  'state', 'published', 'title', jsonb_build_object('en', en, 'es', es),
  'tokens', tokens, 'priceCents', price_cents, 'imageUrl', '/store/' || art || '.svg',
  'startsAt', null, 'endsAt', null)
from (values
  ('Token Stack', 'Pila de fichas', 5000, 500, 'stack'),
  ('Token Pouch', 'Bolsa de fichas', 11000, 1000, 'pouch'),
  ('Token Bucket', 'Cubeta de fichas', 25000, 2000, 'bucket'),
  ('Token Chest', 'Cofre de fichas', 75000, 5000, 'chest')
) as standard (en, es, tokens, price_cents, art)
order by price_cents;

-- All that the store knows of a person. Orders and notices hold nothing personal.
create table shoppers (
  player_id bigint primary key,
  cart jsonb not null default '[]',
  limits jsonb not null default '{}',
  billing jsonb
);

create table orders (
  id text collate "C" primary key,
  player_id bigint not null,
  status text not null,
  lines jsonb not null,
  tokens bigint not null check (tokens > 0),
  total_cents bigint not null check (total_cents > 0),
  placed_at timestamptz not null,
  -- Until then an unfinished order counts toward the limits.
  due_at timestamptz not null,
  paid_at timestamptz,
  reversed_at timestamptz,
  payment_id text unique,
  transaction_id text,
  refund_id text unique
);
create index on orders (player_id, placed_at);
create index on orders (paid_at) where paid_at is not null;
create index on orders (reversed_at) where reversed_at is not null;
create index on orders (transaction_id) where transaction_id is not null;

-- Each signed notice, once.
create table payment_notices (
  id bigint generated always as identity primary key,
  payment_id text not null,
  status text not null,
  kind text not null,
  order_id text collate "C",
  transaction_id text,
  amount_cents bigint not null,
  currency text not null,
  received_at timestamptz not null,
  -- Why staff should look at it, and what they decided.
  concern text,
  decision text,
  decided_at timestamptz,
  unique (payment_id, status, kind)
);
create index on payment_notices (received_at);
create index on payment_notices (order_id);
create index on payment_notices (id) where concern is not null and decision is null;
`;
