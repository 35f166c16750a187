export const activities = `
create table uploads (
  id uuid primary key default gen_random_uuid(),
  player_id bigint not null references players,
  purpose text not null,
  title text not null,
  width integer not null,
  height integer not null,
  uploaded_at timestamptz not null,
  bytes bytea not null
);
-- Images are compressed already.
alter table uploads alter bytes set storage external;
create index on uploads (player_id, purpose, uploaded_at);

alter table bonus_campaigns add activity_ids integer[] not null default '{}';

create table activities (
  id integer generated always as identity primary key,
  type text not null,
  details jsonb not null,
  -- What is particular to its type.
  setup jsonb not null,
  state text not null check (state in ('draft', 'published')),
  starts_at timestamptz,
  ends_at timestamptz,
  position integer not null,
  revision integer not null default 1
);

-- From here on no table has a key to activities, which would lock a row that everyone shares.
create table activity_completions (
  player_id bigint not null,
  completed_at timestamptz not null,
  id uuid not null,
  activity_id integer not null,
  -- The club's day, which caps count by.
  day date not null,
  points integer not null,
  bonus_points integer not null,
  terms_version text,
  reversed_at timestamptz,
  primary key (player_id, completed_at, id)
);
create index on activity_completions (player_id, activity_id, day) where reversed_at is null;

create table activity_answers (
  player_id bigint not null,
  activity_id integer not null,
  answers jsonb not null,
  answered_at timestamptz not null,
  primary key (player_id, activity_id)
);

create table poll_tallies (
  activity_id integer not null,
  question_id text not null,
  option_id text not null,
  shard smallint not null,
  votes integer not null,
  primary key (activity_id, question_id, option_id, shard)
) with (fillfactor = 70);

create table collected_tickets (
  player_id bigint not null,
  activity_id integer not null,
  source_key text collate "C" not null,
  game_id integer not null,
  primary key (player_id, activity_id, source_key)
);

create table promo_codes (
  code_hash uuid primary key,
  activity_id integer not null,
  points integer,
  max_uses integer,
  expires_on date,
  uses integer not null default 0
);

create table promo_code_uses (
  code_hash uuid not null,
  player_id bigint not null,
  primary key (code_hash, player_id)
);
create index on promo_code_uses (player_id);
`;
