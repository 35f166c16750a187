/** What one row of a table, called `source`, adds to the reports: values for `MOVEMENT`. One with no time adds nothing. */
interface Source {
  table: string;
  movements: string;
  /** Only such rows count. */
  where?: (row: string) => string;
  /** Changing one of these takes the old row's movements back, and adds the new row's. */
  changing?: string[];
  /** Its rows are written one to a statement, where a row trigger costs less than a statement's. */
  isWrittenSingly?: true;
}

const MOVEMENT = "occurred_at, series, subject, count, amount, player_id";
const NET = "available + pending - owed";
const PARTNER = "coalesce(partner_origin, 'club')";

const SOURCES: Source[] = [
  {
    table: "players",
    changing: ["status", "registered_at", "erased_at"],
    movements: "(registered_at, 'joined', status, 1, 0, null), (erased_at, 'erased', status, 1, 0, null)",
  },
  {
    table: "ticket_entries",
    changing: ["entered_at", "reversed_at"],
    movements: `
      (entered_at, 'gameTickets', game_id::text, 1, price_cents, null),
      (entered_at, 'partnerTickets', ${PARTNER}, 1, price_cents, null),
      (reversed_at, 'gameCancellations', game_id::text, 1, price_cents, null),
      (reversed_at, 'partnerCancellations', ${PARTNER}, 1, price_cents, null)`,
  },
  {
    table: "postings",
    where: (row) => `${row}.currency = 'points'`,
    isWrittenSingly: true,
    movements: `
      (occurred_at, case
        when reason in ('redemption', 'conversion', 'unsent') then 'pointsSpent'
        when reason = 'expiry' then 'pointsExpired'
        when ${NET} < 0 then 'pointsRemoved'
        else 'pointsIssued' end, reason, 0, ${NET}, null),
      (occurred_at, 'pointsPending', reason, 0, pending, null),
      (occurred_at, 'pointsOwed', reason, 0, owed, null)`,
  },
  {
    table: "reveals",
    where: (row) => `${row}.wager is not null`,
    changing: ["created_at"],
    movements: `
      (created_at, 'wagers', game_id::text, 1, wager, null),
      (created_at, 'squaredWagers', game_id::text, 0, wager::bigint * wager, null),
      (created_at, 'prizes', game_id::text, 0, prize, null)`,
  },
  {
    table: "orders",
    changing: ["paid_at", "reversed_at"],
    movements: `
      (paid_at, 'sales', '', 1, total_cents, null),
      (paid_at, 'tokensSold', '', 0, tokens, null),
      (reversed_at, 'salesReversed', '', 1, total_cents, null)`,
  },
  {
    table: "payment_notices",
    where: (row) => `${row}.status = 'approved' and ${row}.kind <> 'other' and ${row}.currency = 'USD'`,
    movements: "(received_at, case kind when 'sale' then 'received' else 'returned' end, '', 1, amount_cents, null)",
  },
  {
    table: "drawing_entries",
    movements: `
      (entered_at, 'entries', (select promotion_id::text from drawings where id = drawing_id), 0, count, player_id)`,
  },
];

function movementsOf({ movements, where }: Source, rows: string, sign: string): string {
  return `
    select movement.occurred_at, movement.series, movement.subject,
      movement.count * ${sign} as count, movement.amount * ${sign} as amount, movement.player_id::bigint
    from ${rows} as source, lateral (values ${movements}) as movement (${MOVEMENT})
    where movement.occurred_at is not null and (movement.count <> 0 or movement.amount <> 0)
      and ${where?.("source") ?? "true"}`;
}

/** Zones differ from UTC by whole quarters of an hour, so no club's midnight falls inside one. */
const QUARTER = "date_bin('15 minutes', occurred_at, '2000-01-01 00:00Z')";

function inQuarters(source: Source, rows: string, sign: string): string {
  return `
    insert into report_movements select ${QUARTER}, series, subject, sum(count), sum(amount), player_id
    from (${movementsOf(source, rows, sign)}) as moved group by 1, series, subject, player_id;`;
}

function triggerFunction(name: string, body: string): string {
  return `create function ${name}() returns trigger language plpgsql as $$ begin ${body} return null; end $$;`;
}

/** Counts the rows that the table has, and follows it from then on. */
function follow(source: Source): string {
  const { table, where, changing, isWrittenSingly } = source;
  const one = (row: string, sign: string): string =>
    `insert into report_movements ${movementsOf(source, `(select ${row}.*)`, sign)};`;
  const columnsOf = (row: string): string => `(${changing?.map((column) => `${row}.${column}`)})`;

  const singly = `
    ${triggerFunction(`report_${table}`, one("new", "1"))}
    create trigger reported after insert on ${table} for each row when (${where?.("new") ?? "true"})
      execute function report_${table}();`;
  const together = `
    ${triggerFunction(`report_${table}`, inQuarters(source, "changed", "tg_argv[0]::integer"))}
    create trigger reported after insert on ${table} referencing new table as changed
      execute function report_${table}('1');
    create trigger unreported after delete on ${table} referencing old table as changed
      execute function report_${table}('-1');`;
  const changes = `
    ${triggerFunction(`report_changed_${table}`, one("old", "-1") + one("new", "1"))}
    create trigger reported_again after update of ${changing} on ${table} for each row
      when (${columnsOf("old")} is distinct from ${columnsOf("new")}) execute function report_changed_${table}();`;
  return inQuarters(source, table, "1") + (isWrittenSingly ? singly : together) + (changing ? changes : "");
}

export const reports = `
alter table players add erased_at timestamptz;
-- An entry from before this column counts toward its promotion's reach, and on no day.
alter table drawing_entries add entered_at timestamptz not null default 'epoch';

-- Each write adds rows here in its own transaction. There is no index and no shared row, so writers never meet.
create table report_movements (
  occurred_at timestamptz not null,
  series text not null,
  subject text not null,
  count bigint not null,
  amount bigint not null,
  -- Of an entry, to tell whether it is the player's first.
  player_id bigint
);

-- Kept so that the days can be cut again when the club changes its time zone.
create table report_quarters (
  starts_at timestamptz not null,
  series text collate "C" not null,
  subject text collate "C" not null,
  count bigint not null,
  amount bigint not null,
  primary key (starts_at, series, subject)
);

create table report_days (
  series text collate "C" not null,
  day date not null,
  subject text collate "C" not null,
  count bigint not null,
  amount bigint not null,
  primary key (series, day, subject)
);

-- The zone in which the days are cut. Whoever folds or reads them locks this row, and no player's call does.
create table report_zone (only_row boolean primary key default true check (only_row), time_zone text not null);
insert into report_zone (time_zone) values ('');

create table promotion_entrants (
  -- 0 stands for any promotion.
  promotion_id integer not null,
  player_id bigint not null,
  first_entered_at timestamptz not null,
  primary key (promotion_id, player_id)
);
${SOURCES.map(follow).join("\n")}
`;
