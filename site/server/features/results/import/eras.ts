import { type DrawnNumbers, type NumberRules, whyNotDrawable } from "#shared/rules/draw-numbers.ts";

/** The draws from `start` up to but not including `end`, and the rules that explain them. */
export interface Era {
  rules: NumberRules;
  start: number;
  end: number;
}

// Each cost is the natural logarithm of odds: of a change of rules, of a mistyped row, and of a
// draw having another count of balls than the known one. A change costs about as much as two typos.
const CHANGE_COST = 25;
const TYPO_COST = 12;
const OTHER_COUNT_COST = 0.5;

export const MIN_ERA_DRAWS = 20;
const LARGEST_BALL = 99;
/** Draws times candidates: under a second's work, and several times what fifty years of a daily game need. */
const MAX_STEPS = 200_000_000;

/** The draw as these rules would have it: one number too many is the bonus, even where a column repeats it. */
export function readUnder({ count, bonus: pool }: NumberRules, { numbers, bonus }: DrawnNumbers): DrawnNumbers {
  const last = numbers[count];
  const isBonus = pool && last !== undefined && numbers.length === count + 1 && (bonus ?? last) === last;
  return isBonus ? { numbers: numbers.slice(0, count), bonus: last } : { numbers, bonus };
}

/** How unlikely any one draw is under these rules. Wider ranges explain more draws, and each of them less well. */
function drawCost({ count, min, max, bonus, repeats }: NumberRules): number {
  let cost = bonus ? Math.log(bonus.max - bonus.min + 1) : 0;
  for (let ball = 0; ball < count; ball++) cost += Math.log(max - min + 1 - (repeats ? 0 : ball));
  return cost;
}

/** A count of balls, with the largest number and bonus of each draw so read. Infinity where it cannot be. */
interface Shape {
  rules: NumberRules;
  maxima: number[];
  bonuses: number[];
  doubts: number[];
}

/** A source that sorts its numbers leaves the bonus out of the sorting, so the last of a rising row is seldom one. */
function doubtOfBonus({ numbers }: DrawnNumbers, count: number): number {
  const isRising = numbers.every((number, place) => number > (numbers[place - 1] ?? -1));
  return numbers.length === count + 1 && isRising ? Math.log(numbers.length) : 0;
}

function shapesOf(draws: DrawnNumbers[], known: NumberRules): Shape[] {
  const counts = [...Map.groupBy(draws, ({ numbers }) => numbers.length)]
    .filter(([, alike]) => alike.length >= MIN_ERA_DRAWS)
    .flatMap(([length]) => [length, length - 1]);
  const pools = [null, { min: known.bonus?.min ?? known.min, max: Infinity }];
  return [...new Set([known.count, ...counts])].filter(Boolean).flatMap((count) =>
    pools.map((bonus) => {
      const rules = { ...known, count, max: Infinity, bonus };
      const read = draws.map((draw) => readUnder(rules, draw));
      const maxima = read.map((draw) => (whyNotDrawable(rules, draw) ? Infinity : Math.max(...draw.numbers)));
      const doubts = draws.map((draw) => doubtOfBonus(draw, count));
      return { rules, maxima, doubts, bonuses: read.map((draw) => draw.bonus ?? 0) };
    }),
  );
}

interface Candidate {
  rules: NumberRules;
  shape: Shape;
  bonusMax: number;
  drawCost: number;
  /** Of the best account of the draws so far that ends in these rules, and where that account takes them up. */
  total: number;
  start: number;
}

function candidatesOf(shape: Shape, known: NumberRules): Candidate[] {
  const { count, min, bonus: pool, repeats } = shape.rules;
  const seen = (values: number[]): number[] => [
    ...new Set(values.filter((value, place) => value <= LARGEST_BALL && shape.maxima[place] !== Infinity)),
  ];
  const bonuses = pool ? seen(shape.bonuses).map((max) => ({ min: pool.min, max })) : [null];
  const all = seen(shape.maxima)
    .filter((max) => max - min + 1 >= (repeats ? 1 : count))
    .flatMap((max) => bonuses.map((bonus): NumberRules => ({ ...shape.rules, max, bonus })));
  const isKnownShape = count === known.count && Boolean(pool) === Boolean(known.bonus);
  return (isKnownShape ? [known, ...all] : all).map((rules) => ({
    rules,
    shape,
    bonusMax: rules.bonus?.max ?? 0,
    drawCost: drawCost(rules) + (count === known.count ? 0 : OTHER_COUNT_COST),
    total: 0,
    start: 0,
  }));
}

/**
 * The likeliest account of a game's draws, oldest first, as eras that lead up to the `known` rules
 * (Viterbi's algorithm). A range that was really wider shows in many draws that lie together. A typo
 * is one draw that its neighbours do not bear out, and stays outside the rules of its era.
 */
export function findEras(draws: DrawnNumbers[], known: NumberRules): Era[] {
  const candidates = shapesOf(draws, known).flatMap((shape) => candidatesOf(shape, known));
  if (candidates.length * draws.length > MAX_STEPS) return [{ rules: known, start: 0, end: draws.length }];

  /** For each draw, the last era of the best account that ends with it. */
  const bestEras: Era[] = [];
  let leader = candidates[0] as Candidate;
  for (const [place, { numbers, bonus }] of draws.entries()) {
    const balls = numbers.length + (bonus === null ? 0 : 1);
    const typoCost = TYPO_COST + balls * Math.log(Math.max(known.max, bonus ?? 0, ...numbers) + 1);
    const afterChange = leader.total + CHANGE_COST;
    let least = Infinity;
    for (const candidate of candidates) {
      const { rules, shape } = candidate;
      if (afterChange < candidate.total) {
        candidate.total = afterChange;
        candidate.start = place;
      }
      const fits =
        (shape.maxima[place] as number) <= rules.max && (shape.bonuses[place] as number) <= candidate.bonusMax;
      candidate.total += fits ? candidate.drawCost + (shape.doubts[place] as number) : typoCost;
      // The account must arrive at the known rules, so any other ending has one more change to pay for.
      const total = candidate.total + (place === draws.length - 1 && rules !== known ? CHANGE_COST : 0);
      if (total < least) {
        least = total;
        leader = candidate;
      }
    }
    bestEras.push({ rules: leader.rules, start: leader.start, end: place + 1 });
  }

  const eras: Era[] = [];
  for (let era = bestEras.at(-1); era; era = bestEras[era.start - 1]) eras.unshift(era);
  return eras;
}
