import type { Prize } from "#shared/contracts/games.ts";
import type { Localised } from "#shared/i18n/language.ts";
import type { InstantGame } from "./instant-games.ts";

export interface PrizeTable {
  prizes: Prize[];
  overallOdds: number | null;
}

const TICKETS_PRINTED = 2_400_000;
const DAYS_TO_SELL_OUT = 420;
/** A prize as a multiple of the price, and one in how many tickets wins it. */
const TIERS = [
  [200, 4800],
  [100, 1200],
  [20, 150],
  [10, 75],
  [5, 50],
  [2, 12],
  [1, 8],
] as const;

const rounded = (odds: number): number => (odds < 1000 ? Math.round(odds * 100) / 100 : Math.round(odds));
const overall = (odds: number[]): number => rounded(1 / odds.reduce((chance, each) => chance + 1 / each, 0));

/** Fast play tickets are printed on demand, so their prizes never run out. */
export function instantPrizes({ id, dollars, topDollars, daysOnSale }: InstantGame, isPrintRun: boolean): PrizeTable {
  const topCount = Math.max(2, Math.min(60, Math.round((TICKETS_PRINTED * dollars * 0.04) / topDollars)));
  const tiers = [[topDollars, TICKETS_PRINTED / topCount], ...TIERS.map(([times, odds]) => [times * dollars, odds])];
  const prizes = (tiers as [number, number][]).map(([amount, odds], place) => {
    const total = Math.round(TICKETS_PRINTED / odds);
    const claimed = Math.min(1, (Math.max(0, daysOnSale) / DAYS_TO_SELL_OUT) * (0.9 + ((id + place * 3) % 7) / 40));
    const counts = { total, remaining: Math.round(total * (1 - claimed)) };
    return {
      label: null,
      amountCents: amount * 100,
      odds: rounded(odds),
      total: null,
      remaining: null,
      ...(isPrintRun && counts),
    };
  });
  return { prizes, overallOdds: overall(prizes.map(({ odds }) => odds)) };
}

function ways(pool: number, chosen: number): number {
  return chosen === 0 ? 1 : (ways(pool - 1, chosen - 1) * pool) / chosen;
}

/** The odds that exactly `matched` of the `picked` numbers are among those drawn from the pool. */
function oddsOfMatching(matched: number, picked: number, drawn: number, pool: number): number {
  return ways(pool, picked) / (ways(drawn, matched) * ways(pool - drawn, picked - matched));
}

function prize(label: Localised, dollars: number | null, odds: number): Prize & { odds: number } {
  const named = dollars === null ? { en: `Jackpot: ${label.en.toLowerCase()}`, es: `Acumulado: ${label.es}` } : label;
  return { label: named, amountCents: dollars && dollars * 100, odds: rounded(odds), total: null, remaining: null };
}

type Tier = [matched: number, dollars: number | null, withBonus?: true];

function lotto(count: number, pool: number, bonusPool: number | null, tiers: Tier[]): PrizeTable {
  const prizes = tiers.map(([matched, dollars, withBonus]) => {
    const bonusOdds = bonusPool ? bonusPool / (withBonus ? 1 : bonusPool - 1) : 1;
    const label = {
      en: `Match ${matched}${withBonus ? " + bonus" : ""}`,
      es: `${matched} de ${count}${withBonus ? " + extra" : ""}`,
    };
    return prize(label, dollars, oddsOfMatching(matched, count, count, pool) * bonusOdds);
  });
  return { prizes, overallOdds: overall(prizes.map(({ odds }) => odds)) };
}

const KENO_TIERS = [
  [10, 10, 100_000],
  [9, 10, 5000],
  [8, 10, 500],
  [7, 10, 50],
  [6, 10, 15],
  [7, 7, 5000],
  [6, 7, 150],
  [5, 7, 25],
  [4, 4, 100],
  [3, 4, 7],
  [1, 1, 2],
] as const;

function keno(dollars: number): PrizeTable {
  const prizes = KENO_TIERS.map(([matched, spots, times]) =>
    prize(
      { en: `Match ${matched} of ${spots}`, es: `${matched} de ${spots}` },
      times * dollars,
      oddsOfMatching(matched, spots, 20, 80),
    ),
  );
  return { prizes, overallOdds: null };
}

export const NUMBER_GAME_PRIZES: Record<number, PrizeTable> = {
  201: lotto(6, 44, null, [
    [6, null],
    [5, 3000],
    [4, 100],
    [3, 6],
  ]),
  202: lotto(5, 60, 20, [
    [5, null, true],
    [5, 500_000],
    [4, 10_000, true],
    [4, 200],
    [3, 100, true],
    [3, 10],
    [2, 10, true],
    [1, 4, true],
    [0, 2, true],
  ]),
  203: {
    overallOdds: null,
    prizes: [
      prize({ en: "Exact order", es: "Orden exacto" }, 500, 1000),
      prize({ en: "Any order, two digits alike", es: "Cualquier orden, dos dígitos iguales" }, 160, 1000 / 3),
      prize({ en: "Any order, all different", es: "Cualquier orden, todos distintos" }, 80, 1000 / 6),
      prize({ en: "Front or back pair", es: "Primer o último par" }, 50, 100),
    ],
  },
  204: lotto(5, 39, null, [
    [5, 100_000],
    [4, 400],
    [3, 15],
    [2, 1],
  ]),
  700: keno(1),
  701: keno(2),
};
