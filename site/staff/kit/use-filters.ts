import { useEffect, useState } from "react";

export type Filters = Record<string, string>;

/** Only one table at a time can keep its filters in the address. */
let isAddressTaken = false;

function filtersInAddress(): Filters {
  const { lang: _, ...filters } = Object.fromEntries(new URLSearchParams(location.search));
  return filters;
}

function changeAddress(changes: Filters): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history.replaceState(history.state, "", url);
}

/** A table's filters and page. An empty value removes one, and a new filter goes back to the first page. */
export function useFilters(): [Filters, (changes: Filters) => void] {
  const [ownsAddress] = useState(() => {
    const wasFree = !isAddressTaken;
    isAddressTaken = true;
    return wasFree;
  });
  const [filters, setFilters] = useState(() => (ownsAddress ? filtersInAddress() : {}));
  useEffect(
    () => () => {
      if (!ownsAddress) return;
      isAddressTaken = false;
      changeAddress({ page: "" });
    },
    [ownsAddress],
  );

  function change(given: Filters): void {
    const changes = { page: "", ...given };
    if (ownsAddress) changeAddress(changes);
    setFilters((before) => Object.fromEntries(Object.entries({ ...before, ...changes }).filter(([, value]) => value)));
  }
  return [filters, change];
}
