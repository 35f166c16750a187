import type { Visit } from "./visit.ts";

const LAST_PAGE = 1_000_000;

export interface PagedList<Item> {
  items: Item[];
  total: number;
  /** From 0. */
  page: number;
  size: number;
  /** The query parameter that holds the page. */
  parameter: string;
}

/** This page's address with some parameters replaced. Null and empty values are left out. */
export function addressWith(url: URL, changes: Record<string, string | number | string[] | null>): string {
  const kept = [...url.searchParams].filter(([name]) => !Object.hasOwn(changes, name));
  const added = Object.entries(changes).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => [name, `${value}`]),
  );
  const query = new URLSearchParams([...kept, ...added].filter(([, value]) => value)).toString();
  return url.pathname + (query && `?${query}`);
}

/**
 * The page of a list that the address asks for, or its last where an old link asks for more.
 * Null if the call fails, so that the rest of the page can still be shown.
 */
export async function loadPage<Item>(
  { url, locals }: { url: URL; locals: Visit },
  { size, parameter = "page" }: { size: number; parameter?: string },
  load: (paging: { page: number; size: number }) => Promise<{ items: Item[]; total: number }>,
): Promise<PagedList<Item> | null> {
  const asked = Math.min(Number(/^\d+$/.exec(url.searchParams.get(parameter) ?? "") ?? 0), LAST_PAGE);
  try {
    const list = await load({ page: asked, size });
    const page = Math.min(asked, Math.max(0, Math.ceil(list.total / size) - 1));
    return { ...(page === asked ? list : await load({ page, size })), page, size, parameter };
  } catch (error) {
    // This logs it.
    locals.problemOf(error);
    return null;
  }
}
