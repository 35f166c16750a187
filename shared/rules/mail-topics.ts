/** The category that "send me updates" subscribes to. */
export const PROMOTIONS_TOPIC = "PROMOTIONS_EMAIL";

type Tree = readonly { key: string; subCategories: readonly { key: string }[] }[];

/** Every category and sub-category is a topic. */
export function topicsOf(categories: Tree): string[] {
  return categories.flatMap(({ key, subCategories }) => [key, ...subCategories.map((each) => each.key)]);
}

/** Mail on a sub-category also needs its category to be on. */
export function topicsNeededFor(categories: Tree, topic: string): string[] {
  const parent = categories.find(({ subCategories }) => subCategories.some(({ key }) => key === topic));
  return parent ? [parent.key, topic] : [topic];
}
