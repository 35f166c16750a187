/** What the sandboxes keep. It is in the database, so that every node of a demo agrees, and in no real club's. */
export const SANDBOX_TABLES = `
create table if not exists demo_serial as select 700000000::bigint as last;

create table if not exists demo_mailbox (
  id bigint generated always as identity primary key,
  recipient text not null, subject text not null, text text not null, html text not null, sent_at timestamptz not null);
create index if not exists demo_mailbox_recipient on demo_mailbox (recipient);

-- It keeps none of the details that it is sent.
create table if not exists demo_plaid_sessions (
  place bigint generated always as identity, id text primary key, client_user_id text not null,
  template_id text not null, previous_id text, step text not null, status text not null, created_at timestamptz not null);
create index if not exists demo_plaid_sessions_user on demo_plaid_sessions (client_user_id);

create table if not exists demo_payments (
  id integer generated always as identity primary key, type text not null, status text not null,
  product_id text not null, client_unique_id text not null, amount text not null, sale_id integer unique,
  charge_back_at timestamptz, is_notified boolean not null default false);
`;
