export const webhooks = `
create table webhooks (
  id integer generated always as identity primary key,
  name text not null,
  url text not null,
  events text[] not null,
  is_paused boolean not null,
  sealed_secret text not null,
  -- The secret before it, which also signs until that time.
  sealed_old_secret text,
  old_secret_until timestamptz
);

-- Both the queue and the log. Busy calls write it, so it has no foreign key.
create table webhook_deliveries (
  webhook_id integer not null,
  id bigint generated always as identity,
  message_id uuid not null default gen_random_uuid(),
  type text not null,
  occurred_at timestamptz not null,
  data json not null,
  status text not null default 'waiting' check (status in ('waiting', 'delivered', 'failed')),
  tries integer not null default 0,
  tried_at timestamptz,
  -- While a node is sending, this is when another may take over.
  next_try_at timestamptz check ((next_try_at is null) = (status <> 'waiting')),
  answer_status integer,
  fault text,
  -- When the row is pruned.
  due_at timestamptz not null,
  primary key (webhook_id, id)
);
create index on webhook_deliveries (webhook_id, next_try_at) where next_try_at is not null;
create index on webhook_deliveries (webhook_id, status, id) where status <> 'delivered';
create index on webhook_deliveries (due_at);
`;
