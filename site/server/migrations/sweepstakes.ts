export const sweepstakes = `
-- The entry itself is in drawing_entries, like any other. What was typed on the form is not kept.
create table free_entries (
  player_id bigint not null,
  drawing_id integer not null,
  reward_id integer not null,
  claimed_at timestamptz not null,
  primary key (player_id, drawing_id)
);
`;
