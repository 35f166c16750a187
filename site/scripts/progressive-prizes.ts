import { request } from "#shared/client/request.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { languageOf } from "#shared/i18n/language.ts";

const REFRESH_MS = 30_000;

const growing = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("[data-growing]")];

async function refresh(): Promise<void> {
  const { money } = formatsFor(languageOf(document.documentElement.lang), "UTC");
  const { items } = await request("GET /promotions", { query: { show: "progressive", size: 100 } });
  for (const amount of growing()) {
    const drawing = items.find(({ drawingId }) => String(drawingId) === amount.dataset.growing);
    const cents = drawing?.prizes[0]?.valueCents ?? 0;
    // The list can be a few seconds older than the page.
    if (cents > Number(amount.dataset.cents)) {
      amount.dataset.cents = String(cents);
      amount.textContent = money(cents);
    }
    const isAtMaximum = cents === drawing?.progressive?.maxCents;
    if (isAtMaximum) amount.parentElement?.querySelector("[hidden]")?.removeAttribute("hidden");
    if (isAtMaximum || !drawing) delete amount.dataset.growing;
  }
}

/** Keeps the page's progressive prizes current, until none of them can grow. */
export function watchProgressivePrizes(): void {
  if (growing().length === 0) return;
  setTimeout(async () => {
    // A refresh that fails leaves the last amounts, and the next one mends them.
    if (!document.hidden) await refresh().catch(() => {});
    watchProgressivePrizes();
  }, REFRESH_MS);
}
