export const platform = `
create table club (
  only_row boolean primary key default true check (only_row),
  wrapped_data_key text not null,
  kind text check (kind in ('real', 'demo')),
  settings jsonb not null default '{}',
  clock_offset_ms bigint not null default 0 check (clock_offset_ms = 0 or kind = 'demo')
);

create table idempotency_records (
  key_hash uuid primary key,
  body_hash uuid not null,
  -- json, not jsonb: the answer is given again exactly as it was.
  outcome json not null,
  due_at timestamptz not null
);
create index on idempotency_records (due_at);

create table lockouts (
  subject text primary key,
  failed_at timestamptz[] not null,
  locked_until timestamptz,
  due_at timestamptz not null
);
create index on lockouts (due_at);

-- Holds the rows of an import until all of them have been checked.
create schema staging;

-- Abandons a write whose facts have changed since they were read. The caller reads again.
create function require_unchanged(unchanged boolean) returns void language plpgsql as $$
begin
  if unchanged is not true then
    raise exception 'the facts changed' using errcode = 'serialization_failure';
  end if;
end $$;

create function refuse_change() returns trigger language plpgsql as $$
begin
  raise exception '% is append-only', tg_table_name;
end $$;
`;
