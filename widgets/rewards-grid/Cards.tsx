import type { ReactNode } from "react";
import type { RewardCard } from "#shared/contracts/rewards.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import type { View } from "./props.ts";
import { Cost, isOnOffer, Picture } from "./reward-parts.tsx";

const FEW_LEFT = 25;

interface CardsProps {
  view: View;
  rewards: RewardCard[];
  /** Without it, a card is a link to the reward's page. */
  onChoose?: ((rewardId: number) => void) | undefined;
}

export function Cards({ view, rewards, onChoose }: CardsProps): ReactNode {
  const { text, language, initial, formats } = view;
  const Heading = initial && !initial.isTeaser ? "h2" : "h3";
  return (
    <ul className="cards">
      {rewards.map((reward, place) => {
        const { id, type, remaining } = reward;
        const title = inLanguage(reward.title, language);
        const areFewLeft = isOnOffer(reward) && remaining && remaining <= FEW_LEFT;
        return (
          <li key={id} part="card">
            <Picture {...{ view, reward, place }} />
            <div className="words">
              <p className="kind">
                {text.types[type]}
                {areFewLeft ? ` · ${text.left(formats.number(remaining))}` : ""}
              </p>
              <Heading>
                {onChoose ? (
                  <button type="button" onClick={() => onChoose(id)}>
                    {title}
                  </button>
                ) : (
                  <a href={`/rewards/${id}`}>{title}</a>
                )}
              </Heading>
              <p className="fine">{inLanguage(reward.summary, language)}</p>
              <Cost {...{ view, reward }} />
            </div>
          </li>
        );
      })}
    </ul>
  );
}
