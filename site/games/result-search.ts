import { day } from "#shared/contracts/fields.ts";

export const RESULT_PAGE_SIZES = [10, 25, 50, 75, 100] as const;

export interface ResultSearch {
  range: { from?: string; to?: string };
  size: number;
}

/** What cannot be read is left out, and dates given the wrong way round are swapped. */
export function resultSearch({ searchParams }: URL): ResultSearch {
  const given = ["from", "to"].map((end) => day.safeParse(searchParams.get(end)).data);
  const [from, to] = given.every(Boolean) ? given.sort() : given;
  return {
    range: { ...(from && { from }), ...(to && { to }) },
    size: RESULT_PAGE_SIZES.find((size) => `${size}` === searchParams.get("size")) ?? RESULT_PAGE_SIZES[0],
  };
}
