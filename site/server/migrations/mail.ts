export const mail = `
alter table players
  -- The kinds of marketing mail that the player has asked for.
  add mail_topics text[] not null default '{}',
  -- Of name with birth date, as an exclusion keeps it.
  add person_hash uuid;
create index on players (person_hash);

create table consents (
  id bigint generated always as identity primary key,
  player_id bigint not null references players,
  subject text not null,
  version text,
  given boolean not null,
  source text not null,
  recorded_at timestamptz not null
);
create index on consents (player_id);

-- Names no player, and so outlives erasure.
create table exclusions (
  key_hash uuid not null,
  source text not null check (source in ('self', 'list')),
  ends_at timestamptz not null,
  primary key (key_hash, source)
);

create table mailed_keys (
  key_hash uuid primary key,
  purpose text not null,
  -- A player, or for an activation a registration.
  owner_id bigint not null,
  -- Where the key was sent.
  email text not null,
  spent boolean not null default false,
  expires_at timestamptz not null,
  due_at timestamptz not null
);
create index on mailed_keys (owner_id);
create index on mailed_keys (email);
create index on mailed_keys (due_at);

create table spent_captchas (
  nonce text primary key,
  due_at timestamptz not null
);
create index on spent_captchas (due_at);
`;
