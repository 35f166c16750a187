export const identity = `
-- By the club's clock, unlike the other times of a sign-in.
alter table sign_ins add column location_pass_until timestamptz;

-- The legal boundary, once the club has imported one.
create table region (
  only_row boolean primary key default true check (only_row),
  digest text not null,
  polygons json not null,
  imported_at timestamptz not null
);

create table identity_attempts (
  id bigint generated always as identity primary key,
  player_id bigint not null references players,
  kind text not null check (kind in ('check', 'scan', 'document')),
  status text not null check (status in ('pending', 'passed', 'failed', 'duplicate', 'expired')),
  -- Keyed hashes of what the verdict is about: name with birth date, and those with the address.
  person_hash uuid not null,
  details_hash uuid not null,
  provider_id text unique,
  provider_url text,
  asked_at timestamptz,
  reason text,
  decided_by text,
  started_at timestamptz not null,
  decided_at timestamptz,
  due_at timestamptz not null
);
create index on identity_attempts (player_id, id);
create unique index on identity_attempts (player_id) where status = 'pending';
create index on identity_attempts (due_at) where status = 'pending';
create index on identity_attempts (person_hash) where status = 'passed';

create table identity_documents (
  attempt_id bigint primary key references identity_attempts on delete cascade,
  sealed_image text not null
);
`;
