export const setup = `
create table imports (
  id integer generated always as identity primary key,
  staff_id integer not null references staff,
  kind text not null,
  file_name text not null,
  bytes integer not null,
  created_at timestamptz not null,
  state text not null default 'uploading',
  choices jsonb,
  -- Counts the runs, so that one which was given up for dead cannot write over a later one.
  run integer not null default 0,
  alive_at timestamptz,
  percent_read integer not null default 0,
  added integer,
  updated integer,
  unchanged integer,
  -- It quotes the file.
  sealed_report text,
  -- When the file and the report are deleted.
  due_at timestamptz
);
create index on imports (due_at) where due_at is not null;

-- Unlogged and in a schema of its own, so that no backup or replica holds a file.
create schema transit;
create unlogged table transit.import_parts (
  import_id integer,
  place integer,
  sealed text not null,
  primary key (import_id, place)
);
alter table transit.import_parts alter sealed set storage external;

-- The mail servers that have taken a test message, by a keyed hash of the address and sender.
create table tested_mail_servers (hash uuid primary key);

create index on players (id) where flag_overrides <> '{}';
`;
