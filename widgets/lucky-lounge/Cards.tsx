import type { ReactNode } from "react";
import type { ListedArcadeGame } from "#shared/contracts/lounge.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { lastMoment } from "#shared/rules/club-time.ts";
import { onClub } from "./club-links.ts";
import type { View } from "./props.ts";

const headingsOf = ({ initial }: View): ["h2", "h3"] | ["h3", "h4"] => (initial ? ["h2", "h3"] : ["h3", "h4"]);

export function topPrizeOf({ payTable }: ListedArcadeGame, wager: number): number {
  return wager * Math.max(...payTable.map(({ multiplier }) => multiplier));
}

interface GameCardsProps {
  view: View;
  exceptId: string;
  onChoose(gameId: string): void;
}

export function GameCards({ view, exceptId, onChoose }: GameCardsProps): ReactNode {
  const { lobby, text, language, initial, tokens } = view;
  const [Heading, Title] = headingsOf(view);
  return (
    <section>
      <Heading className="section-title">{exceptId ? text.moreGames : text.games}</Heading>
      <ul className={exceptId ? "cards games more" : "cards games"}>
        {lobby.games
          .filter(({ id }) => id !== exceptId)
          .map((game) => (
            <li key={game.id} className="card" part="card">
              <img src={onClub(view, game.imageUrl)} alt="" width={480} height={360} loading="lazy" />
              <Title className="title">
                {initial ? (
                  <a href={`/lucky-lounge/game/${game.id}`}>{inLanguage(game.names, language)}</a>
                ) : (
                  <button type="button" onClick={() => onChoose(game.id)}>
                    {inLanguage(game.names, language)}
                  </button>
                )}
              </Title>
              <p className="summary">{inLanguage(game.summary, language)}</p>
              <p className="prize">{text.winUpTo(tokens(topPrizeOf(game, Math.max(...game.wagers))))}</p>
            </li>
          ))}
      </ul>
    </section>
  );
}

export function SweepstakesCards({ view, onChoose }: { view: View; onChoose(id: number): void }): ReactNode {
  const { lobby, session, initial, text, language, formats, tokens } = view;
  const [Heading, Title] = headingsOf(view);
  return (
    <section>
      <Heading className="section-title">{text.sweepstakes}</Heading>
      <p className="summary">{lobby.sweepstakes.length > 0 ? text.sweepstakesIntro : text.noSweepstakes}</p>
      <ul className="cards sweepstakes">
        {lobby.sweepstakes.map(({ id, title, imageUrl, cost, repeats, topPrizeCents, drawing, myEntries }) => (
          <li key={id} className="card" part="card">
            <img
              src={onClub(view, imageUrl ?? "/lounge/sweepstakes.svg")}
              alt=""
              width={480}
              height={270}
              loading="lazy"
            />
            <Title className="title">
              {initial ? (
                <a href={`/lucky-lounge/reward/${id}`}>{inLanguage(title, language)}</a>
              ) : (
                <button type="button" onClick={() => onChoose(id)}>
                  {inLanguage(title, language)}
                </button>
              )}
            </Title>
            <p className="summary">{text.repeats[repeats]}</p>
            {topPrizeCents > 0 && <p className="prize">{formats.money(topPrizeCents)}</p>}
            <p>{text.perEntry(tokens(cost))}</p>
            <p className="fine">
              {drawing ? text.closes(formats.dayAndTime(lastMoment(drawing.entriesCloseAt))) : text.notScheduled}
            </p>
            {session && myEntries > 0 && <p className="label">{text.myEntries(formats.number(myEntries))}</p>}
          </li>
        ))}
      </ul>
    </section>
  );
}
