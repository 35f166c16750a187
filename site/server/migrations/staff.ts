export const staff = `
-- Never deleted, since the audit log names them. Times here and in staff_sign_ins are the machine's.
create table staff (
  id integer generated always as identity primary key,
  email text not null unique,
  name text not null default '',
  role text not null check (role in ('admin', 'marketing', 'support', 'drawings', 'auditor')),
  language text not null,
  disabled boolean not null default false,
  password_hash text,
  sealed_secret text not null,
  -- The 30-second step of the last code accepted. No code of that step or an earlier one works again.
  last_step bigint not null default 0,
  recovery_hashes text[] not null default '{}',
  invitation_hash uuid unique,
  invitation_ends_at timestamptz,
  signed_in_at timestamptz
);

create table staff_sign_ins (
  id bigint generated always as identity primary key,
  token_hash uuid not null unique,
  staff_id integer not null references staff,
  active_at timestamptz not null,
  due_at timestamptz not null
);

-- Pictures that staff have uploaded for the club's pages.
create table images (
  path text primary key,
  bytes bytea not null
);

-- Ids and keys only: an erased player leaves nothing here but a number.
create table audit_log (
  id bigint generated always as identity primary key,
  occurred_at timestamptz not null,
  staff_id integer references staff,
  role text,
  call text not null,
  action text not null,
  subject text not null,
  subject_id text,
  player_ids bigint[] not null,
  facts jsonb not null,
  outcome text
);
create index on audit_log (occurred_at, id);
create index on audit_log (staff_id, occurred_at);
create index on audit_log (action, occurred_at);
create index on audit_log (subject, occurred_at);
create index on audit_log (subject_id) where subject_id is not null;
create index on audit_log using gin (player_ids);

create trigger append_only before delete or truncate on audit_log execute function refuse_change();
-- A row is written before its call runs, and is completed once, by adding to it.
create trigger settled_once before update on audit_log for each row when (
  old.outcome is not null or new.outcome is null
  or (old.id, old.occurred_at, old.staff_id, old.role, old.call, old.action, old.subject)
    is distinct from (new.id, new.occurred_at, new.staff_id, new.role, new.call, new.action, new.subject)
  or (old.subject_id is not null and old.subject_id is distinct from new.subject_id)
  or not new.player_ids @> old.player_ids or not new.facts @> old.facts
) execute function refuse_change();
`;
