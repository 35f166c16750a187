import { createElement, X } from "lucide";
import { kitText } from "#shared/i18n/games/kit.ts";
import { totalWeight, winningRows } from "#shared/rules/pay-table.ts";
import { element } from "./element.ts";
import type { Table } from "./run-game.ts";

/** What on the board wins a multiple of the wager: a few words, or pictures that have text. */
export type Pays = (multiple: number, table: Table) => Node | string;

/** The rules, and each prize with its odds. All figures come from the table that the play was drawn from. */
export function prizePanel(table: Table, howToPlay: string, pays: Pays, paysByExample = false): HTMLElement {
  const { language, payTable, wager, prize } = table.config;
  const text = kitText[language];
  const stake = wager ?? 1;
  const prizes = winningRows(payTable);
  const paidOut = prizes.reduce((sum, { amount, weight }) => sum + amount * weight, 0);
  const returnPercent = Math.round((10_000 * paidOut) / totalWeight(payTable)) / 100;

  const columns = paysByExample ? text.columns.with(0, text.forExample) : text.columns;
  const headings = columns.map((heading) => element("th", { scope: "col" }, heading));
  const rows = prizes.map(({ amount, weight }) =>
    element(
      "tr",
      { className: amount * stake === prize ? "paid" : "" },
      element("td", {}, pays(amount, table)),
      element(
        "td",
        {},
        element("b", {}, `${amount.toLocaleString(`${language}-US`)}×`),
        " ",
        element("small", {}, table.amount(amount * stake)),
      ),
      element("td", {}, table.odds(weight)),
    ),
  );
  const close = element("button", { ariaLabel: text.close }, createElement(X, { "aria-hidden": "true" }));
  const panel = element(
    "section",
    { className: "prizes", ariaLabel: text.prizes, popover: "auto", tabIndex: 0 },
    close,
    element("p", {}, howToPlay),
    element("table", {}, element("thead", {}, element("tr", {}, ...headings)), element("tbody", {}, ...rows)),
    element("small", {}, text.terms(table.amount(stake), table.odds(totalWeight(prizes)), returnPercent)),
  );
  close.popoverTargetElement = panel;
  return panel;
}
