export const drawings = `
alter table promotions
  add kind text not null check (kind in ('tickets', 'points', 'tokens')),
  add featured boolean not null,
  add prizes jsonb not null,
  add progressive jsonb,
  add schedule jsonb not null,
  add rules jsonb not null,
  add rules_version integer not null default 1,
  add ends_on date;

-- The terms as each version stated them.
create table promotion_versions (
  promotion_id integer not null references promotions,
  version integer not null,
  terms jsonb not null,
  published_at timestamptz not null,
  primary key (promotion_id, version)
);
create trigger append_only before update or delete or truncate on promotion_versions execute function refuse_change();

create function freeze_terms() returns trigger language plpgsql as $$
begin
  if exists (
    select from drawings, lateral (select from drawing_entries where drawing_id = drawings.id limit 1) entry
    where promotion_id = old.id
  ) then
    raise exception 'the terms of a promotion freeze at its first entry';
  end if;
  return new;
end $$;
create trigger frozen before update on promotions for each row when (
  (old.kind, old.multiplier, old.constant, old.prizes, old.progressive, old.schedule, old.rules, old.rules_version)
  is distinct from
  (new.kind, new.multiplier, new.constant, new.prizes, new.progressive, new.schedule, new.rules, new.rules_version)
  or not new.game_ids @> old.game_ids
) execute function freeze_terms();

-- Each step of a drawing fills more of its columns, and a column that has a value keeps it.
alter table drawings
  add number integer not null,
  add draws_at timestamptz not null check (draws_at >= closes_at),
  add commitment json,
  add beacon_key text,
  add entry_count bigint,
  add entrant_count integer,
  add drawn_at timestamptz,
  add signature text,
  add picks text[],
  add picked_player_ids bigint[],
  add unique (promotion_id, number),
  add constraint commits_after_closing check (commitment is null or closed_at is not null),
  add constraint commits_whole check (num_nulls(commitment, beacon_key, entry_count, entrant_count) in (0, 4)),
  add constraint draws_after_committing check (drawn_at is null or commitment is not null),
  add constraint draws_whole check (
    num_nulls(signature, picks, picked_player_ids) = case when drawn_at is not null and entry_count > 0 then 0 else 3 end
  );
create index on drawings (closes_at) where drawn_at is null;

create function write_once() returns trigger language plpgsql as $$
begin
  if exists (select from jsonb_each(to_jsonb(old)) where value <> 'null' and value <> to_jsonb(new) -> key) then
    raise exception 'a drawing cannot be altered';
  end if;
  return new;
end $$;
create trigger write_once before update on drawings for each row execute function write_once();

create function keep_entered_drawing() returns trigger language plpgsql as $$
begin
  perform pg_advisory_xact_lock(1, old.id);
  if old.closed_at is not null or exists (select from drawing_entries where drawing_id = old.id) then
    raise exception 'a drawing cannot be altered' using errcode = 'serialization_failure';
  end if;
  return old;
end $$;
create trigger kept before delete on drawings for each row execute function keep_entered_drawing();
create trigger never_emptied before truncate on drawings execute function refuse_change();

-- Running totals with no row to wait on: each write adds a row, and the sweep folds them together.
create table drawing_tallies (drawing_id integer not null, count bigint not null);

-- Also abandons any write that would add to a closed drawing, or take from one.
create function tally_entries() returns trigger language plpgsql as $$
declare
  all_open boolean;
begin
  with tallied as (
    insert into drawing_tallies
    select drawing_id, sum(count) * tg_argv[0]::integer from changed group by drawing_id returning drawing_id
  )
  select bool_and(drawing_is_open(drawing_id)) into all_open from tallied;
  if not all_open then
    perform require_unchanged(false);
  end if;
  return null;
end $$;
create trigger added after insert on drawing_entries referencing new table as changed
  execute function tally_entries('1');
create trigger withdrawn after delete on drawing_entries referencing old table as changed
  execute function tally_entries('-1');
create trigger append_only before update of player_id, drawing_id, count, source_key or truncate on drawing_entries
  execute function refuse_change();

-- The published entries file, in parts.
create table drawing_files (
  drawing_id integer not null references drawings,
  part integer not null,
  entry_count bigint not null,
  lines text not null,
  primary key (drawing_id, part)
);
-- Pseudonyms do not compress.
alter table drawing_files alter lines set storage external;
create trigger append_only before update or delete or truncate on drawing_files execute function refuse_change();

-- A part that comes after the commitment is dropped: a slower node may still be writing the same file.
create function until_committed() returns trigger language plpgsql as $$
begin
  perform from drawings where id = new.drawing_id and closed_at is not null and commitment is null;
  return case when found then new end;
end $$;
create trigger until_committed before insert on drawing_files for each row execute function until_committed();

-- One prize offered to one pick. A prize that passes on gets a new row.
create table awards (
  id integer generated always as identity primary key,
  drawing_id integer not null references drawings,
  -- Among the drawing's prizes, and among its picks, both from 0.
  place integer not null,
  pick integer not null,
  player_id bigint not null,
  prize_name jsonb not null,
  value_cents bigint not null,
  awarded_at timestamptz not null,
  claim_by timestamptz not null,
  status text not null check (status in ('unclaimed', 'claimed', 'paid', 'expired', 'disqualified')),
  -- Of the next reminder, and last of the prize's passing on.
  due_at timestamptz,
  claimed_at timestamptz,
  address jsonb,
  public_name text,
  checks jsonb not null default '{}',
  approvers text[] not null default '{}',
  ended_at timestamptz,
  ended_by text,
  reason text,
  unique (drawing_id, pick)
);
create unique index on awards (drawing_id, place) where status in ('unclaimed', 'claimed', 'paid');
create index on awards (player_id);
create index on awards (due_at) where due_at is not null;
create index on awards (awarded_at);

create function follow_picks() returns trigger language plpgsql as $$
begin
  perform from drawings
  where id = new.drawing_id and picked_player_ids[new.pick + 1] = new.player_id
    and new.place between 0 and (commitment ->> 'winners')::integer - 1
    and (new.place = new.pick or new.pick >= (commitment ->> 'winners')::integer)
    and new.pick = (select count(*) from awards where drawing_id = new.drawing_id);
  if not found then
    raise exception 'a prize goes only to the next pick of its drawing';
  end if;
  return new;
end $$;
create trigger follow_picks before insert on awards for each row execute function follow_picks();
create trigger append_only
  before update of drawing_id, place, pick, player_id, prize_name, value_cents, awarded_at, claim_by or delete or truncate
  on awards execute function refuse_change();
create trigger ends_once before update of status on awards for each row
  when (old.status in ('paid', 'expired', 'disqualified')) execute function refuse_change();

create table ineligible_players (
  player_id bigint primary key references players,
  reason text not null,
  marked_by text not null,
  marked_at timestamptz not null
);

-- Mail to many players, which goes out in batches by player.
create table drawing_notices (
  -- A drawing, or a draw game's result.
  subject_id bigint not null,
  kind text not null,
  -- Null once everyone has been told.
  after_player_id bigint default 0,
  primary key (subject_id, kind)
);
create index on drawing_notices (subject_id) where after_player_id is not null;

create table jackpot_alerts (
  player_id bigint not null references players,
  game_id integer not null references games,
  amount_cents bigint not null check (amount_cents > 0),
  -- Until the jackpot falls below the amount again.
  is_told boolean not null default false,
  primary key (player_id, game_id)
);
create index on jackpot_alerts (game_id, is_told, amount_cents);
`;
