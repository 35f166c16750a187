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
`;
