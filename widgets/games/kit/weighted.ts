import { rowForRoll, totalWeight } from "#shared/rules/pay-table.ts";
import type { Random } from "./seeded-random.ts";

/** One of the items, each as likely as its share of the weight. */
export function weighted<Item extends { weight: number }>(items: readonly Item[], random: Random): Item {
  return rowForRoll(items, random() * totalWeight(items));
}
