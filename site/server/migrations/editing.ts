export const editing = `
alter table promotions add state text not null default 'published' check (state in ('draft', 'published'));
alter table bonus_campaigns add state text not null default 'published' check (state in ('draft', 'published'));

-- Drafts that are to be published at a set time.
create table embargoes (
  kind text not null,
  record_id integer not null,
  due_at timestamptz not null,
  staff_id integer not null references staff,
  primary key (kind, record_id)
);

create table tag_types (
  id integer generated always as identity primary key,
  name jsonb not null,
  position integer not null
);

-- A tag is known by its English name, which is how games and their files hold it.
create table tags (
  id integer generated always as identity primary key,
  name jsonb not null,
  type_id integer references tag_types on delete set null
);
create unique index tag_name on tags ((name ->> 'en'));

create table code_batches (
  id integer generated always as identity primary key,
  name text not null,
  activity_id integer not null references activities,
  points integer not null,
  expires_on date,
  -- Single-use codes are worked out from the club's key. A shared one is kept sealed.
  count integer not null,
  sealed_code text,
  max_uses integer
);
alter table promo_codes add batch_id integer;
create index on promo_codes (batch_id) where batch_id is not null;
create index on promo_codes (batch_id) where batch_id is not null and uses > 0;
`;
