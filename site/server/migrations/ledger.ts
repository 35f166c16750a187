export const ledger = `
create table wallets (
  player_id bigint primary key,
  version integer not null default 0,
  points bigint not null default 0,
  pending_points bigint not null default 0,
  owed_points bigint not null default 0,
  tokens bigint not null default 0,
  owed_tokens bigint not null default 0,
  constraint never_negative check (least(points, pending_points, owed_points, tokens, owed_tokens) >= 0)
) with (fillfactor = 70);

-- The journal. The counter-account takes the other side, and has no row that writers would wait on.
create table postings (
  player_id bigint not null,
  -- The wallet's version that this posting made, which orders a player's postings.
  version integer not null,
  occurred_at timestamptz not null,
  available bigint not null,
  pending bigint not null,
  owed bigint not null,
  -- The last day on which the points added here can be spent.
  expires_on date,
  currency text not null,
  reason text not null,
  counter_account text not null,
  source_key text collate "C" not null unique,
  primary key (player_id, version),
  constraint known_currency check (currency = 'points' or (currency = 'tokens' and pending = 0))
);
create trigger append_only before update or delete or truncate on postings execute function refuse_change();

-- Pending points, until they fall due.
create table holds (
  source_key text collate "C" primary key,
  player_id bigint not null,
  points bigint not null,
  counter_account text not null,
  expires_on date,
  due_at timestamptz not null
);
create index on holds (due_at);

-- The only way in which a balance changes.
create function post_ledger(
  player bigint, expected_version integer, currency text, reason text, counter_account text, source_key text,
  available bigint, pending bigint, owed bigint, occurred_at timestamptz, expires_on date
) returns void language plpgsql as $$
begin
  if currency = 'points' then
    update wallets
    set version = version + 1, points = points + available,
      pending_points = pending_points + pending, owed_points = owed_points + owed
    where player_id = player and version = expected_version;
  else
    update wallets
    set version = version + 1, tokens = tokens + available, owed_tokens = owed_tokens + owed
    where player_id = player and version = expected_version;
  end if;
  if not found then
    perform require_unchanged(false);
  end if;
  insert into postings values (
    player, expected_version + 1, occurred_at, available, pending, owed, expires_on,
    currency, reason, counter_account, source_key);
end $$;
`;
