export const catalogue = `
alter table games
  add description jsonb,
  add how_to_play jsonb,
  add tags jsonb not null default '[]',
  add prizes jsonb not null default '[]',
  add top_prize_cents bigint,
  add top_prize_type text not null default 'static' check (top_prize_type in ('static', 'progressive')),
  add overall_odds double precision,
  add mobile_image_url text,
  add external_url text,
  add featured boolean not null default false,
  add active boolean not null default true,
  -- No foreign key: a lottery's file may name a game that the club never held.
  add replaces integer,
  add results_months integer,
  add sales_start_on date,
  add sales_end_on date;

create table jackpots (
  game_id integer not null references games,
  date date not null,
  status text not null check (status in ('open', 'payable')),
  amount_cents bigint not null check (amount_cents >= 0),
  cash_cents bigint,
  winners integer,
  primary key (game_id, date)
);
`;
