export const reveals = `
-- Never changed, so that a replay shows the odds that the play had. New odds are a new row.
create table reveal_games (
  id integer generated always as identity primary key,
  name jsonb not null,
  frame_url text not null,
  currency text not null check (currency in ('points', 'tokens')),
  pay_table jsonb not null
);

create table promotion_reveals (
  promotion_id integer primary key references promotions on delete cascade,
  game_id integer not null references reveal_games
);

create table reveals (
  player_id bigint not null,
  id uuid not null,
  created_at timestamptz not null,
  game_id integer not null,
  prize bigint not null check (prize >= 0),
  wager integer,
  seed integer not null,
  kind text not null,
  -- Of the posting for the ticket, redemption, activity or wager that gave it.
  source_key text collate "C" not null,
  finished_at timestamptz,
  cancelled_at timestamptz,
  primary key (player_id, id)
);
create index on reveals (player_id, created_at);
`;
