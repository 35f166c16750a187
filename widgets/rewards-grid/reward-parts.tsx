import { Check, Gift } from "lucide";
import type { ReactNode } from "react";
import { clubOrigin } from "#shared/client/club-origin.ts";
import type { RewardCard } from "#shared/contracts/rewards.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import type { View } from "./props.ts";

const FIRST_ROW = 3;

interface PartProps {
  view: View;
  reward: RewardCard;
}

export function isOnOffer({ status, remaining }: RewardCard): boolean {
  return remaining !== 0 && (status === "ACTIVE" || status === "ENDING_SOON");
}

function bannerOf({ status, remaining, featured }: RewardCard): keyof View["text"]["banners"] | null {
  if (remaining === 0 && status !== "ENDED") return "soldOut";
  if (status !== "ACTIVE") return status;
  return featured ? "featured" : null;
}

/** The first pictures of a list are its largest paint, and go ahead of its script and of the rest. */
export function Picture({ view: { text, initial, club }, reward, place }: PartProps & { place?: number }): ReactNode {
  const banner = bannerOf(reward);
  // The details have no place in a list, and must say why they offer no button.
  const isHidden =
    place !== undefined && banner === "soldOut" && reward.type === "COUPON" && !club.display.couponSoldOut;
  const src = reward.imageUrl && (initial ? "" : clubOrigin) + reward.imageUrl;
  return (
    <div className={`picture ${banner}`}>
      {src ? (
        <img
          src={src}
          alt=""
          width={480}
          height={360}
          {...(initial?.isTeaser || (place ?? 0) >= FIRST_ROW ? { loading: "lazy" } : { fetchPriority: "high" })}
        />
      ) : (
        <Icon shape={Gift} />
      )}
      {banner && !isHidden && <b part="banner">{text.banners[banner]}</b>}
    </div>
  );
}

/** The cost, and for a player how near they are to it. */
export function Cost({ view: { text, language, session }, reward }: PartProps): ReactNode {
  const { cost, currency } = reward;
  const balance = isOnOffer(reward) ? session?.balances?.[currency] : undefined;
  return (
    <div className="cost">
      <b>{amountIn(language, cost, currency)}</b>
      {balance === undefined ? null : balance >= cost ? (
        <span className="enough">
          <Icon shape={Check} />
          {text.affordable}
        </span>
      ) : (
        <>
          <span className="fine">{text.needMore(amountIn(language, cost - balance, currency))}</span>
          <progress aria-hidden value={balance} max={cost} />
        </>
      )}
    </div>
  );
}
