export const partners = `
-- The scripts of this build and of recent ones, for pages that were opened before a deploy.
create table build_files (
  path text primary key,
  gzipped bytea not null,
  -- Null while the file is part of the latest build.
  due_at timestamptz
);

alter table partners add column id integer generated always as identity unique;

create table partner_applications (
  id integer generated always as identity primary key,
  name text not null,
  contact_name text not null,
  email text not null,
  language text not null,
  origins text[] not null,
  scopes text[] not null,
  note text not null,
  status text not null default 'waiting' check (status in ('waiting', 'approved', 'declined')),
  applied_at timestamptz not null,
  due_at timestamptz not null
);
create index on partner_applications (status, id);
create index on partner_applications (applied_at);
create index on partner_applications (due_at);
`;
