// The tables that every entry writes have no foreign keys: each key would lock a game's or a
// drawing's row, which everyone shares.
export const tickets = `
create table games (
  id integer primary key,
  type text not null check (type in ('instant', 'fastPlay', 'draw', 'quickDraw')),
  name jsonb not null,
  price_cents integer,
  image_url text,
  takes_entries boolean not null default true,
  starts_on date,
  ends_on date,
  hold_hours integer not null default 0 check (hold_hours between 0 and 48),
  ticket_length integer,
  validation_length integer
);

create table bonus_campaigns (
  id integer generated always as identity primary key,
  name jsonb not null,
  percent integer not null check (percent >= 100),
  -- Null for every game.
  game_ids integer[],
  starts_at timestamptz not null,
  ends_at timestamptz not null
);

create table promotions (
  id integer generated always as identity primary key,
  name jsonb not null,
  description jsonb not null,
  image_url text,
  multiplier integer not null check (multiplier >= 0),
  constant integer not null check (constant >= 0),
  game_ids integer[] not null
);

create table drawings (
  id integer generated always as identity primary key,
  promotion_id integer not null references promotions,
  opens_at timestamptz not null,
  closes_at timestamptz not null check (closes_at > opens_at),
  closed_at timestamptz,
  unique (promotion_id, opens_at)
);

create table drawing_entries (
  player_id bigint not null,
  drawing_id integer not null,
  count integer not null check (count > 0),
  source_key text collate "C" not null,
  -- Its source was cancelled after the drawing closed. The entry stays, and a win needs review.
  disputed boolean not null default false,
  -- The only index. With the count in it, a drawing's file is made without reading the table.
  primary key (drawing_id, player_id, source_key) include (count)
);

-- Entries share the drawing's advisory lock; closing takes it alone.
create function drawing_is_open(drawing integer) returns boolean language plpgsql as $$
begin
  perform pg_advisory_xact_lock_shared(1, drawing);
  return exists (select from drawings where id = drawing and closed_at is null);
end $$;

create table ticket_sets (
  id integer generated always as identity primary key,
  name text not null unique,
  starts_on date,
  ends_on date
);

create table tickets (
  code_hash uuid primary key,
  validation_hash uuid,
  game_id integer not null,
  price_cents integer not null,
  set_id integer,
  expires_on date,
  version integer not null default 0,
  wrong_guesses integer not null default 0,
  blocked_until timestamptz,
  entered_by bigint,
  entry_number integer
) with (fillfactor = 90);

-- Apart from the tickets, because a cancellation can arrive before its ticket does.
create table ticket_cancellations (
  code_hash uuid primary key,
  cancelled_at timestamptz not null
);

create table ticket_entries (
  player_id bigint not null,
  -- 1 for the player's first entry, and so on.
  number integer not null,
  entered_at timestamptz not null,
  day date not null,
  day_count integer not null,
  month_count integer not null,
  game_id integer not null,
  price_cents integer not null,
  points integer not null,
  -- The version of the consent sentence that the player submitted under.
  consent_version integer not null,
  drawing_ids integer[] not null,
  code_ending text not null,
  partner_origin text,
  entry_count integer not null default 0,
  pending_until timestamptz,
  reversed_at timestamptz,
  primary key (player_id, number)
);
`;
