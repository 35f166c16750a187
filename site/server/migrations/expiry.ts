export const expiry = `
-- A player's times away, during which their points do not age.
create table exclusion_periods (
  player_id bigint not null references players,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  primary key (player_id, ends_at)
);

-- How far each month's passes over the wallets have come.
create table expiry_passes (
  month_end date not null,
  purpose text not null check (purpose in ('warn', 'expire')),
  last_player_id bigint not null default 0,
  is_done boolean not null default false,
  primary key (month_end, purpose)
);
`;
