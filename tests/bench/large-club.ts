import { queryOnce } from "../support/postgresql.ts";
import { figure, times } from "./rig.ts";

const EACH = 10;

const FIRST_NAMES =
  "'{Ana,Ben,Carmen,Dev,Élena,Frank,Gloria,Hugo,Iris,Jamal,Kim,Luis,María,Noor,Omar,Pat,Rosa}'::text[]";
/** Forty-one syllables make 68,921 surnames, and one player in twenty is a Smith. */
const SYLLABLES = `'{al,ba,ber,bro,ca,chi,da,del,do,es,fa,fer,ga,gu,ha,her,jo,ka,la,le,lo,ma,mi,mo,na,ño,or,pa,pe,ra,ri,ro,sa,son,ta,tor,va,vi,wil,ya,za}'::text[]`;
const syllable = (place) => `(${SYLLABLES})[1 + n * 7919 / ${41 ** place} % 41]`;

/** Players with varied names, addresses and phones, and nothing else. Resolves to the first one's id. */
export async function addPeople(query, count) {
  const [{ first }] = await query("select coalesce(max(id), 0) + 1 as first from players");
  await query(
    `insert into players (email, status, first_name, last_name, birth_date, phone, registered_at)
    select 'bench' || n || '@saguaro.example', 'active', (${FIRST_NAMES})[1 + n % 17],
      case when n % 20 = 0 then 'Smith' else upper(left(${syllable(0)}, 1)) || substr(${syllable(0)}, 2) || ${syllable(1)} || ${syllable(2)} end,
      date '1950-01-01' + (n * 31 % 18000)::integer, (6020000000 + n * 7 % 9999991)::text,
      now() - (200 + n * 31 % 365) * interval '1 day'
    from generate_series(${first}::bigint, ${first} + ${count - 1}) as n`,
  );
  return Number(first);
}

/**
 * Players with ten tickets each, written round by round, so that one player's rows lie far apart as they would in life.
 * Resolves to the first one's id.
 */
export async function addPlayers(url, count) {
  const query = (text) => queryOnce(url, text);
  const first = await addPeople(query, count);
  await query(
    `insert into wallets (player_id, version, points) select id, ${EACH}, ${EACH * 50} from players where id >= ${first}`,
  );
  const round = `from generate_series(1, ${EACH}) as round, lateral generate_series(${first} + round * 0, ${first} + ${count - 1}) as id`;
  const when = "now() - (10 - round) * interval '20 days' - id::bigint * 7919 % 28800 * interval '1 minute'";
  const game = "1401 + id % 12";
  await Promise.all([
    // The journal's trigger goes row by row, which would double the time that this takes.
    query(
      `set session_replication_role = replica;
      insert into postings select id, round, ${when}, 50, 0, 0, current_date + 200 + round, 'points', 'ticket', 'game:' || ${game}, 'bench:' || round || ':' || id ${round};
      insert into report_movements select ${when}, 'pointsIssued', 'ticket', 0, 50 * count(*) ${round} group by 1`,
    ),
    query(
      `insert into ticket_entries (player_id, number, entered_at, day, day_count, month_count, game_id, price_cents, points, consent_version, drawing_ids, code_ending)
      select id, round, ${when}, (${when})::date, 1, 1, ${game}, 500, 50, 1, '{}', '0001' ${round}`,
    ),
  ]);
  await query("analyze");
  return first;
}

/** One call's time in the large club, beside its time in a thousandth of it. */
export function scaleRow(what, smallMs, largeMs) {
  return {
    what,
    ours: `${figure(largeMs, 2)} ms, ${times(largeMs / smallMs)}`,
    baseline: `a thousandth of the club ${figure(smallMs, 2)} ms`,
    target: "2 ×",
    isMet: largeMs <= 2 * smallMs,
  };
}

/**
 * Gives every fifth player from `first` on a copy of one sample row from each other table that has a player in it, so that
 * no query can pass for being on a small table. Resolves to the tables that refused a copy.
 */
export async function copySampleRows(url, first) {
  const tables = await queryOnce(
    url,
    `select relname, string_agg(quote_ident(attname), ',' order by attnum) as columns, string_agg(case
        when attname = 'player_id' then 'n'
        when not is_unique then 'sample.' || quote_ident(attname)
        when atttypid = 'uuid'::regtype then 'gen_random_uuid()'
        when atttypid = 'text'::regtype then 'n || sample.' || quote_ident(attname)
        else 'sample.' || quote_ident(attname) end, ',' order by attnum) as copies
    from pg_class join pg_attribute on attrelid = pg_class.oid, lateral (
      select exists (select from pg_index where indrelid = attrelid and indisunique and attnum = any (indkey)
        and (indnatts = 1 or atttypid = 'uuid'::regtype)) as is_unique) as keyed
    where relnamespace = 'public'::regnamespace and relkind = 'r' and relname <> 'holds' and reltuples < 900 and attnum > 0
      and not attisdropped and attidentity = '' and attgenerated = ''
    group by relname having bool_or(attname = 'player_id') and not bool_or(atttypid = 'bytea'::regtype)`,
  );
  const refused = [];
  for (const { relname, columns, copies } of tables) {
    await queryOnce(
      url,
      `insert into ${relname} (${columns}) select ${copies}
      from (select * from ${relname} order by ctid desc limit 1) as sample, generate_series(${first}, (select max(id) from players), 5) as n`,
    ).catch(() => refused.push(relname));
  }
  return refused;
}
