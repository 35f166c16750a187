export const accounts = `
create table players (
  id bigint generated always as identity primary key,
  email text not null unique,
  password_hash text,
  status text not null check (status in ('held', 'active', 'deactivated', 'suspended', 'erased')),
  first_name text not null,
  last_name text not null,
  birth_date date not null,
  phone text,
  gender text check (gender in ('FEMALE', 'MALE', 'NEUTRAL')),
  home_address jsonb,
  language text not null default 'en',
  flag_overrides jsonb not null default '{}',
  verified_at timestamptz,
  excluded_until timestamptz,
  registered_at timestamptz not null
);
alter table wallets add foreign key (player_id) references players;

-- Times here are the machine's, not the club's.
create table sign_ins (
  id bigint generated always as identity primary key,
  token_hash uuid not null unique,
  player_id bigint not null references players,
  remembered boolean not null,
  started_at timestamptz not null,
  active_at timestamptz not null,
  -- The end, however active the player is.
  due_at timestamptz not null
) with (fillfactor = 80);
create index on sign_ins (player_id);
create index on sign_ins (due_at);

create table partners (
  origin text primary key,
  name text not null,
  scopes text[] not null
);

create table partner_consents (
  player_id bigint not null references players,
  origin text not null references partners on delete cascade,
  scopes text[] not null,
  allowed_at timestamptz not null,
  primary key (player_id, origin)
);

-- One authorization code, and the line of tokens that descends from it.
create table partner_grants (
  id bigint generated always as identity primary key,
  sign_in_id bigint not null references sign_ins on delete cascade,
  origin text not null references partners on delete cascade,
  scopes text[] not null,
  code_hash uuid not null unique,
  code_challenge text not null,
  -- Of the code, and after the exchange of the access token.
  expires_at timestamptz not null,
  family_hash uuid unique,
  access_hash uuid unique,
  refresh_hash uuid
);
create index on partner_grants (sign_in_id);

create table keys (
  id integer generated always as identity primary key,
  name text not null,
  token_hash uuid not null unique,
  created_at timestamptz not null,
  revoked_at timestamptz
);
create unique index on keys (name) where revoked_at is null;
`;
