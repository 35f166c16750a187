import { lockWallets } from "#server/features/ledger/index.ts";
import { arcadeGame } from "#server/features/lounge/index.ts";
import { setMailTopics } from "#server/features/mail/index.ts";
import { createPlayers } from "#server/features/players/index.ts";
import { storedRewards } from "#server/features/rewards/index.ts";
import { bundlesOnSale } from "#server/features/store/index.ts";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { ARCADE_WAGERS } from "#shared/rules/arcade/game.ts";
import { ARCADE_GAMES } from "#shared/rules/arcade/index.ts";
import { addDays, clubInstant, DAY_MS, endOfMonth, MINUTE_MS } from "#shared/rules/club-time.ts";
import { PROMOTIONS_TOPIC } from "#shared/rules/mail-topics.ts";
import { ticketPoints } from "#shared/rules/ticket-earnings.ts";
import { seededRandom } from "#widgets/games/kit/seeded-random.ts";
import { weighted } from "#widgets/games/kit/weighted.ts";
import { partnerSiteOrigin } from "../../origins.ts";
import { sampleGames } from "../games.ts";
import { SAMPLE_PROFILE, sampleEmail } from "../players.ts";
import { Chronicle, type Member } from "./chronicle.ts";
import { buy, enterTicket, expire, type Moment, openWith, play, redeem } from "./doings.ts";

const DAYS = 90;
const MEMBERS = 220;
/** The first few joined long ago and never came back, so their points expire. */
const LAPSED = 12;
/** Among so few plays, one larger prize would dwarf the rest of its chart. */
const TOP_SAMPLE_MULTIPLE = 50;
/** From Sunday. */
const BUSYNESS = [0.8, 0.7, 0.8, 1, 0.9, 1.35, 1.45];

const FIRST_NAMES = ["Maya", "Noel", "Olga", "Pablo", "Quinn", "Rita", "Saul", "Tess", "Uriel", "Vera", "Wes"];
const LAST_NAMES = ["Placeholder", "Ficticio", "Specimen", "Modelo", "Standin"];

async function addMembers(club: Club, trx: Trx, joinedAt: Date[]): Promise<Member[]> {
  const people = joinedAt.map((registeredAt, place) => ({
    ...SAMPLE_PROFILE,
    firstName: FIRST_NAMES[place % FIRST_NAMES.length] ?? "",
    lastName: LAST_NAMES[place % LAST_NAMES.length] ?? "",
    email: sampleEmail(`member-${place + 1}`),
    phone: null,
    registeredAt,
  }));
  const ids = await createPlayers(club, trx, people);
  const consenting = ids.filter((_, place) => place % 5 < 3);
  await setMailTopics(club, trx, consenting, [PROMOTIONS_TOPIC], "import");
  const wallets = [...(await lockWallets(trx, ids)).values()];
  return wallets.map((wallet, place) => ({ wallet, joinedAt: joinedAt[place] ?? club.now(), ticketCount: 0 }));
}

/** Three months of a small, growing club, up to yesterday, so that the reports have something to show. */
export async function seedPastMonths(club: Club): Promise<void> {
  const { timeZone, tickets } = club.settings;
  const [today, random, chronicle] = [club.today(), seededRandom(7), new Chronicle()];
  /** The earlier in the list, the likelier. */
  const favourite = <Item>(items: readonly Item[]): Item => items[Math.floor(random() ** 1.7 * items.length)] as Item;

  const games = sampleGames(today).filter(({ endsOn }) => !endsOn || endsOn > today);
  const origins = [null, null, partnerSiteOrigin(club.config), "https://news.example"];
  const arcade = await Promise.all(ARCADE_GAMES.map(({ id }) => arcadeGame(club, id)));
  const bundles = await bundlesOnSale(club);
  const rewards = [...(await storedRewards.get(club)).values()].filter(({ benefit }) => benefit.type === "COUPON");

  const midnight = clubInstant(today, "00:00", timeZone).getTime();
  const joinedAt = Array.from({ length: MEMBERS }, (_, place) => {
    const daysAgo = place < LAPSED ? 420 : random() ** 1.3 * 1.4 * DAYS;
    return new Date(midnight - daysAgo * DAY_MS);
  }).sort((first, second) => first.getTime() - second.getTime());

  await club.transaction(async (trx) => {
    const members = await addMembers(club, trx, joinedAt);
    for (const [place, member] of members.slice(0, LAPSED).entries()) {
      const lastDay = endOfMonth(addDays(today, -1), -1 - (place % 3));
      const day = addDays(lastDay, 1);
      openWith({ chronicle, member, day, at: member.joinedAt }, 10 * Math.ceil(20 + 40 * random()), lastDay);
      expire({ chronicle, member, day, at: clubInstant(day, "00:01", timeZone) }, lastDay);
    }

    for (let daysAgo = DAYS; daysAgo > 0; daysAgo--) {
      const day = addDays(today, -daysAgo);
      let at = clubInstant(day, "08:00", timeZone);
      const present = members.slice(LAPSED).filter((member) => member.joinedAt < at);
      const busyness = (BUSYNESS[new Date(day).getUTCDay()] ?? 1) * (1.3 - (0.6 * daysAgo) / DAYS);
      const onSale = games.filter(({ startsOn }) => !startsOn || startsOn <= day);

      function happen(usually: number, among: Member[], doing: (moment: Moment) => void): void {
        const times = Math.min(among.length, Math.round(usually * busyness * (0.7 + 0.6 * random())));
        const first = Math.floor(random() * among.length);
        for (let turn = 0; turn < times; turn++) {
          at = new Date(at.getTime() + 8 * random() * MINUTE_MS);
          doing({ chronicle, member: among[(first + turn) % among.length] as Member, day, at });
        }
      }

      happen(26, present, (moment) => {
        const game = favourite(onSale);
        const priceCents = game.priceCents ?? 0;
        const points = ticketPoints(priceCents, tickets.pointsPerDollar, 100);
        enterTicket(moment, { gameId: game.id, priceCents, points, partnerOrigin: favourite(origins) });
      });
      const reward = favourite(rewards);
      happen(
        3,
        present.filter(({ wallet }) => wallet.points >= reward.cost),
        (moment) => redeem(moment, reward),
      );
      happen(2, present, (moment) => buy(moment, favourite(bundles)));
      happen(
        11,
        present.filter(({ wallet }) => wallet.tokens >= Math.max(...ARCADE_WAGERS)),
        (moment) => {
          const game = favourite(arcade);
          play(
            moment,
            game,
            favourite(ARCADE_WAGERS),
            weighted(
              game.payTable.filter(({ amount }) => amount <= TOP_SAMPLE_MULTIPLE),
              random,
            ).amount,
          );
        },
      );
    }
    await chronicle.write(trx);
  });
}
