import { CalendarClock, Gift, type IconNode, Package, Trophy, UserRound } from "lucide";
import type { ReactNode } from "react";
import type { Reward } from "#shared/contracts/rewards.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { lastMoment } from "#shared/rules/club-time.ts";
import { oneIn, winningRows } from "#shared/rules/pay-table.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import type { View } from "./props.ts";

/** What a reward of this type gives, and its limits and dates. */
export function Facts({ view: { text, language, formats }, reward }: { view: View; reward: Reward }): ReactNode {
  const { type, status, drawing, game, couponDays, frequencyCap, remaining, startsAt, endsAt } = reward;
  const prizes =
    game &&
    winningRows(game.payTable).map(({ amount, weight }) =>
      text.prize(amountIn(language, amount, game.currency), formats.number(oneIn(game.payTable, weight))),
    );
  const facts: [IconNode, string | number | false | null | undefined][] = [
    [
      Gift,
      type === "DRAW"
        ? drawing && text.entries(drawing.entriesEach, inLanguage(drawing.name, language))
        : text.gives[type],
    ],
    [Trophy, prizes?.join("\n")],
    [CalendarClock, couponDays && text.couponDays(couponDays)],
    [CalendarClock, status === "COMING_SOON" && startsAt && text.starts(formats.dayAndTime(startsAt))],
    [CalendarClock, endsAt && (status === "ENDED" ? text.ended : text.ends)(formats.dayAndTime(lastMoment(endsAt)))],
    [UserRound, frequencyCap && text.cap(frequencyCap.count, text.periods[frequencyCap.period])],
    [Package, remaining && text.left(formats.number(remaining))],
  ];
  return (
    <ul className="facts">
      {facts.map(([shape, words]) =>
        words ? (
          <li key={words}>
            <Icon shape={shape} />
            {words}
          </li>
        ) : null,
      )}
    </ul>
  );
}
