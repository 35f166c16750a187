export const membership = `
-- A player is made only once the address is proved. Until then, there is this.
create table registrations (
  id bigint generated always as identity primary key,
  email text not null,
  password_hash text not null,
  details jsonb not null,
  registered_at timestamptz not null,
  due_at timestamptz not null
);
create index on registrations (email);
create index on registrations (due_at);

create table registration_bonuses (
  -- A day, a month or a year, as the start of a date.
  period text primary key,
  given integer not null
);

-- It names no player, so that erasing an account and joining again earns no second invite or bonus.
create table welcomed_addresses (email_hash uuid primary key);

create table invite_codes (
  player_id bigint primary key references players,
  code text not null unique
);

create table invites (
  friend_id bigint primary key references players,
  inviter_id bigint not null references players,
  -- Null while the friend's registration waits for staff, and for one who had joined before.
  joined_on date,
  -- Whether it was within the month's limit.
  counted boolean not null default false,
  inviter_points integer not null default 0
);
create index on invites (inviter_id);

create index on players (id) where status = 'held';
alter table sign_ins add browser text, add system text;
-- So that the index finds all of one address's counts by their prefix.
alter table lockouts alter subject type text collate "C";
`;
