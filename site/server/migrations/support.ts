export const support = String.raw`
-- A name as staff search for it: no case, accents or apostrophes, and one space between its words.
create function searched_name(name text) returns text language sql immutable parallel safe as $$
  select lower(btrim(regexp_replace(
    regexp_replace(normalize(name, nfkd), '[\u0300-\u036f.''\u2018\u2019\u02bb\u02bc]', '', 'g'), '[\s,\u2010-]+', ' ', 'g')))
$$;

-- The text ones find a beginning, in order, so that a search reads no more rows than it shows.
create index on players ((email collate "C"));
create index on players (birth_date);
create index on players (phone, id) where phone is not null;
create index on players ((searched_name(first_name || ' ' || last_name) collate "C"));
create index on players ((searched_name(last_name || ' ' || first_name) collate "C"));

-- What became of each message to a player. Of its words only the subject is kept, so it holds no link.
create table mail_log (
  -- The job's.
  id uuid primary key,
  player_id bigint not null,
  subject text not null,
  outcome text not null check (outcome in ('sent', 'retrying', 'failed')),
  tried_at timestamptz not null,
  due_at timestamptz not null
);
create index on mail_log (player_id, tried_at);
create index on mail_log (due_at);

-- The queue itself forgets a job soon after giving up on it.
create table failed_jobs (
  id uuid primary key,
  queue text not null,
  sealed text not null,
  message text not null,
  -- These two are the machine's time.
  failed_at timestamptz not null,
  due_at timestamptz not null
);
create index on failed_jobs (due_at);

create table adjustments (
  id integer generated always as identity primary key,
  player_id bigint not null references players,
  currency text not null check (currency in ('points', 'tokens')),
  amount bigint not null check (amount <> 0),
  reason text not null,
  status text not null check (status in ('waiting', 'applied', 'declined')),
  asked_by text not null,
  asked_at timestamptz not null,
  -- Null where one person was enough.
  decided_by text,
  decided_at timestamptz,
  constraint second_person check (status <> 'applied' or decided_by <> asked_by)
);
create index on adjustments (player_id, asked_at);
create index on adjustments (id) where status = 'waiting';
create trigger decided_once before update of status on adjustments for each row
  when (old.status <> 'waiting') execute function refuse_change();

create table player_notes (
  id bigint generated always as identity primary key,
  player_id bigint not null references players,
  kind text not null,
  text text not null,
  written_by text not null,
  written_at timestamptz not null
);
create index on player_notes (player_id, id);

alter table feedback add answered_at timestamptz, add answered_by text, add reply text;
create index on feedback (id) where answered_at is null;
create index on feedback (id) where answered_at is not null;

alter table uploads add reviewed_at timestamptz;
create index on uploads (uploaded_at, id) where reviewed_at is null;

alter table redemptions add refunded_at timestamptz;

create index on awards (status, id) where status in ('unclaimed', 'claimed');

-- Wrong numbers since a player's count began. A lockout forgets them within the hour.
create table wrong_tries (
  player_id bigint not null,
  kind text not null check (kind in ('tickets', 'codes')),
  count integer not null,
  since timestamptz not null,
  is_examined boolean not null,
  due_at timestamptz not null,
  primary key (player_id, kind)
);
create index on wrong_tries (player_id) where not is_examined;
create index on wrong_tries (due_at);

-- When the inviter's friends are next looked over.
alter table invites add examine_on date default '1900-01-01';
create index on invites (examine_on) where examine_on is not null and joined_on is not null;

create table suspicions (
  player_id bigint not null references players,
  reason text not null,
  count integer not null,
  out_of integer not null,
  noticed_at timestamptz not null,
  primary key (player_id, reason)
);
create index on suspicions (noticed_at, player_id, reason);
`;
