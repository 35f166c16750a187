import { sql } from "kysely";
import { CURRENCY } from "#server/gateways/payment-provider.ts";
import type { Club } from "#server/platform/club.ts";
import { type DayRange, withinDays } from "#server/platform/database/within-days.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";

export interface SalesDay {
  day: ClubDay;
  /** By the club's orders. */
  orders: number;
  tokens: number;
  soldCents: number;
  reversedCents: number;
  /** By the provider's notices. */
  receivedCents: number;
  returnedCents: number;
  /** Net payments less net sales. Anything but zero has a notice in the queue, or one that never came. */
  differenceCents: number;
}

/** Token sales against payments, for each club day on which there were any. */
export async function salesByDay(club: Club, range: DayRange): Promise<SalesDay[]> {
  const { timeZone } = club.settings;
  const within = (column: string): unknown => withinDays(column, range, timeZone);
  const { rows } = await sql<SalesDay>`
    with movements (happened_at, orders, tokens, sold, reversed, received, returned) as (
      select paid_at, 1, tokens, total_cents, 0::bigint, 0::bigint, 0::bigint from orders where ${within("paidAt")}
      union all
      select reversed_at, 0, 0, 0, total_cents, 0, 0 from orders where ${within("reversedAt")}
      union all
      select received_at, 0, 0, 0, 0,
        case when kind = 'sale' then amount_cents else 0 end, case when kind = 'sale' then 0 else amount_cents end
      from payment_notices
      where ${within("receivedAt")} and status = 'approved' and kind <> 'other' and currency = ${CURRENCY}
    )
    select to_char(happened_at at time zone ${timeZone}, 'YYYY-MM-DD') as day,
      sum(orders)::bigint as orders, sum(tokens)::bigint as tokens,
      sum(sold)::bigint as sold_cents, sum(reversed)::bigint as reversed_cents,
      sum(received)::bigint as received_cents, sum(returned)::bigint as returned_cents,
      sum(received - returned - sold + reversed)::bigint as difference_cents
    from movements group by 1 order by 1`.execute(club.db);
  return rows;
}
