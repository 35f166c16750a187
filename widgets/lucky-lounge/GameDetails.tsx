import type { ReactNode } from "react";
import type { ListedArcadeGame } from "#shared/contracts/lounge.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { oneIn, totalWeight } from "#shared/rules/pay-table.ts";
import { sumOf } from "#shared/rules/sum-of.ts";
import { Button } from "#shared/ui/Button.tsx";
import { topPrizeOf } from "./Cards.tsx";
import { onClub } from "./club-links.ts";
import type { NewPlay, View } from "./props.ts";

interface PayTableProps {
  view: View;
  game: ListedArcadeGame;
  wager: number;
}

function PayTable({ view: { text, formats }, game: { payTable }, wager }: PayTableProps): ReactNode {
  const prizes = payTable
    .filter(({ multiplier }) => multiplier)
    .sort((one, other) => other.multiplier - one.multiplier);
  const paid = sumOf(prizes, ({ multiplier, weight }) => multiplier * weight);
  const odds = (weight: number): string => text.oneIn(formats.number(oneIn(payTable, weight)));
  return (
    <div className="pay-table">
      <table>
        <caption className="label">{text.payTable}</caption>
        <thead>
          <tr>
            {text.columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {prizes.map(({ multiplier, weight }) => (
            <tr key={multiplier}>
              <td>{`${formats.number(multiplier)}×`}</td>
              <td className="prize">{formats.number(multiplier * wager)}</td>
              <td>{odds(weight)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="fine">
        {text.overall(odds(totalWeight(prizes)), formats.number((100 * paid) / totalWeight(payTable)))}
      </p>
    </div>
  );
}

interface GameDetailsProps extends PayTableProps {
  wallet: ReactNode;
  onWager(wager: number): void;
  onPlay(play: NewPlay, from: Element): void;
}

export function GameDetails({ view, game, wager, wallet, onWager, onPlay }: GameDetailsProps): ReactNode {
  const { session, text, language, initial, tokens } = view;
  const Heading = initial ? "h1" : "h2";
  const missing = wager - (session?.balances?.tokens ?? wager);
  const play =
    (mode: NewPlay["mode"]) =>
    ({ currentTarget }: { currentTarget: Element }): void => {
      if (mode === "fun" || missing <= 0) onPlay({ gameId: game.id, wager, mode }, currentTarget);
    };

  return (
    <div className="details" part="details">
      <img src={onClub(view, game.imageUrl)} alt="" width={480} height={360} fetchPriority="high" />
      <div className="controls">
        <div>
          <Heading part="heading">{inLanguage(game.names, language)}</Heading>
          <p className="summary">{inLanguage(game.summary, language)}</p>
        </div>
        <fieldset disabled={!view.isLive}>
          <legend className="label">{text.wager}</legend>
          <div className="wagers">
            {game.wagers.map((each) => (
              <label key={each}>
                <input type="radio" name="wager" checked={each === wager} onChange={() => onWager(each)} />
                {each}
              </label>
            ))}
          </div>
          <p className="prize" role="status">
            {missing > 0 ? text.short(tokens(missing)) : text.winUpTo(tokens(topPrizeOf(game, wager)))}
          </p>
          <div className="actions">
            <Button look="primary" aria-disabled={missing > 0} onClick={play("prize")}>
              {text.playForPrize(tokens(wager))}
            </Button>
            <Button onClick={play("fun")}>{text.playForFun}</Button>
          </div>
        </fieldset>
        <p className="fine">{text.fixed}</p>
      </div>
      <div className="aside">
        {wallet}
        <p className="how">
          <b className="label">{text.howToPlay}</b> {inLanguage(game.howToPlay, language)}
        </p>
      </div>
      <PayTable {...{ view, game, wager }} />
    </div>
  );
}
