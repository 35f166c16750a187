export const results = `
alter table keys add column only_game_id integer;

create table draw_setups (
  game_id integer primary key references games,
  rules jsonb not null default '[]',
  schedule jsonb not null default '[]',
  layout text not null default 'multiple' check (layout in ('multiple', 'single')),
  -- The latest revision among the game's results. Writers of results take turns on this row.
  revision bigint not null default 0
);

create table results (
  id bigint generated always as identity primary key,
  game_id integer not null,
  draw_number integer,
  date date not null,
  drawn_at timestamptz,
  numbers smallint[] not null,
  bonus smallint,
  multiplier double precision,
  jackpot_cents bigint,
  cash_amount_cents bigint,
  game_url text,
  -- Rises with each result that a game gains or changes, so a screen can ask for what it missed.
  revision bigint not null,
  corrected_at timestamptz,
  unique (game_id, draw_number),
  unique (game_id, revision)
);
create index results_newest_first on results (game_id, date desc, drawn_at desc nulls last, draw_number desc nulls last);
create unique index results_without_number on results (game_id, date, drawn_at) nulls not distinct where draw_number is null;

create table result_corrections (
  result_id bigint not null references results,
  corrected_at timestamptz not null,
  numbers_before smallint[] not null,
  bonus_before smallint,
  reason text not null
);
`;
