import { type ReactNode, useState } from "react";
import { shareBalances } from "#shared/client/session.ts";
import type { Redeemed, Reward } from "#shared/contracts/rewards.ts";
import { QuantityDialog } from "#shared/flows/quantity/QuantityDialog.tsx";
import { RevealDialog } from "../../runtime/game-frame/RevealDialog.tsx";
import type { View } from "../props.ts";
import { ReceiptDialog } from "../receipt/ReceiptDialog.tsx";

export { default as styles } from "./styles.css?inline";
export { ReceiptDialog };

/** From the choice of quantity to the receipt, or to the game. */
export function Redeem({ view, reward, onClose }: { view: View; reward: Reward; onClose(): void }): ReactNode {
  const { language, club, session, formats, emit } = view;
  const [redeemed, setRedeemed] = useState<Redeemed>();

  function onRedeemed(answer: Redeemed): void {
    // A game's prize is in these balances, so they wait until it has been played.
    if (session && answer.type !== "GAMEPLAY") shareBalances(session.playerTag, answer.balances);
    emit("players-club-reward-redeemed", { rewardId: answer.rewardId, quantity: answer.quantity });
    setRedeemed(answer);
  }

  if (!redeemed) {
    return (
      <QuantityDialog
        {...{ language, session, formats, reward, onRedeemed, onClose }}
        callName="POST /rewards/{id}/redemptions"
        onRefusal={(key) => emit("players-club-error", { key })}
      />
    );
  }
  if (redeemed.type === "GAMEPLAY") return <RevealDialog {...{ language, onClose }} revealIds={redeemed.revealIds} />;
  return <ReceiptDialog {...{ language, onClose }} timeZone={club.timeZone} redemptionId={redeemed.id} isNew />;
}
