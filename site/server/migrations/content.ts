export const content = `
create table content (
  id integer generated always as identity primary key,
  kind text not null,
  details jsonb not null,
  state text not null check (state in ('draft', 'published')),
  starts_at timestamptz,
  ends_at timestamptz,
  position integer not null,
  revision integer not null default 1
);
create unique index content_version on content ((details ->> 'name'), (details ->> 'version')) where kind = 'page';

create table feedback (
  id bigint generated always as identity primary key,
  -- Null for a guest's.
  player_id bigint references players,
  first_name text not null,
  last_name text not null,
  email text not null,
  subject text not null,
  message text not null,
  language text not null,
  browser text not null,
  sent_at timestamptz not null
);
create index on feedback (player_id);
create index on feedback (email, sent_at);
`;
