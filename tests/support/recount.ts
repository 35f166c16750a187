import { addDays } from "#shared/rules/club-time.ts";

const POINT_MOVES = { redemption: "spent", conversion: "spent", unsent: "spent", expiry: "expired" };

/** For each report, every event as `[instant, subject, figures, the subject's if they differ]`, from none of the totals. */
async function eventsOf(demo) {
  const each = async (from, events) => (await demo.rows(`select * from ${from}`)).flatMap(events);
  const tickets = (subjectOf) =>
    each("ticket_entries", (row) => [
      [row.entered_at, subjectOf(row), { tickets: 1, valueCents: row.price_cents }],
      [row.reversed_at, subjectOf(row), { canceled: 1 }],
    ]);
  const reached = new Set();
  return {
    members: await each("players", (row) => [
      [row.registered_at, row.status, { joined: 1, members: 1 }],
      [row.erased_at, row.status, { erased: 1, members: -1 }],
    ]),
    games: await tickets((row) => row.game_id),
    partners: await tickets((row) => row.partner_origin ?? "club"),
    points: await each("postings where currency = 'points'", ({ occurred_at, reason, available, pending, owed }) => {
      const net = available + pending - owed;
      const move = POINT_MOVES[reason] ?? (net > 0 ? "issued" : "removed");
      return [[occurred_at, reason, { [move]: move === "issued" ? net : -net, outstanding: net, pending, owed }]];
    }),
    sales: [
      ...(await each("orders", ({ paid_at, reversed_at, tokens, total_cents: cents }) => [
        [paid_at, "", { orders: 1, tokens, soldCents: cents, differenceCents: -cents }],
        [reversed_at, "", { reversedCents: cents, differenceCents: cents }],
      ])),
      ...(await each("payment_notices where status = 'approved'", ({ received_at, kind, amount_cents: cents }) => [
        kind === "sale"
          ? [received_at, "", { receivedCents: cents, differenceCents: cents }]
          : [received_at, "", { returnedCents: cents, differenceCents: -cents }],
      ])),
    ],
    // From the journal, where the report counts the plays themselves.
    arcade: await each("postings where currency = 'tokens' and reason in ('wager', 'reveal')", (row) => [
      [
        row.occurred_at,
        row.counter_account.replace("reveal-game:", ""),
        row.reason === "wager" ? { plays: 1, wagered: -row.available } : { won: row.available - row.owed },
      ],
    ]),
    promotions: await each("drawing_entries join drawings on id = drawing_id order by entered_at", (row) => {
      const firstIn = (promotion) => {
        const key = `${promotion} ${row.player_id}`;
        const count = reached.has(key) ? 0 : 1;
        reached.add(key);
        return { newPlayers: count, reached: count };
      };
      const [inThis, inAny] = [firstIn(row.promotion_id), firstIn("any")];
      return [[row.entered_at, row.promotion_id, { entries: row.count, ...inAny }, { entries: row.count, ...inThis }]];
    }),
  };
}

const STANDING = ["members", "outstanding", "pending", "owed", "reached"];

/** Resolves to a function that gives what a report should say of a range, counted the slow way. */
export async function recount(demo) {
  const { format } = new Intl.DateTimeFormat("en-CA", { timeZone: demo.club.settings.timeZone });
  const events = Object.entries(await eventsOf(demo)).map(([report, all]) => [
    report,
    all.flatMap(([at, subject, figures, own = figures]) =>
      at ? { day: format(at), subject: String(subject), figures, own } : [],
    ),
  ]);
  const dated = Object.fromEntries(events);

  function sum(report, names, from, to, only) {
    const upTo = dated[report].filter(({ day, subject }) => day <= to && (only ?? subject) === subject);
    const total = (name) =>
      upTo.reduce(
        (sum, { day, figures, own }) =>
          sum + (((day >= from || STANDING.includes(name)) && (only ? own : figures)[name]) || 0),
        0,
      );
    return Object.fromEntries(names.map((name) => [name, total(name)]));
  }

  return (report, { ofDay, ofSubject }, from, to) => {
    const days = [];
    for (let day = from; day <= to; day = addDays(day, 1)) days.push({ day, ...sum(report, ofDay, day, day) });
    const subjects = [...new Set(dated[report].map(({ subject }) => subject))]
      .map((subject) => [subject, sum(report, ofSubject, from, to, subject)])
      .filter(([, figures]) => ofSubject.some((name) => figures[name] && !STANDING.includes(name)));
    return { totals: sum(report, ofDay, from, to), days, subjects: Object.fromEntries(subjects) };
  };
}
