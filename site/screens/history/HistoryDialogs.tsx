import { type ReactNode, useEffect, useState } from "react";
import type { HistoryDialog } from "#shared/contracts/history.ts";
import type { Language } from "#shared/i18n/language.ts";
import { ReceiptDialog } from "#widgets/rewards-grid/receipt/ReceiptDialog.tsx";
import { RevealDialog } from "#widgets/runtime/game-frame/RevealDialog.tsx";
import { DrawingDialog, PastRewardsDialog } from "./ListDialogs.tsx";

/** Opens the dialog that a row's button names. The rows themselves are rendered on the server. */
export function HistoryDialogs({ language, timeZone }: { language: Language; timeZone: string }): ReactNode {
  const [open, setOpen] = useState<HistoryDialog>();
  const [hasPlayed, setPlayed] = useState(false);

  useEffect(() => {
    for (const button of document.querySelectorAll<HTMLButtonElement>("[data-opens]")) {
      button.disabled = false;
      button.onclick = () => setOpen(JSON.parse(button.dataset.opens ?? ""));
    }
  }, []);

  // A game that has been seen through changes its row.
  const onClose = (): void => (hasPlayed ? location.reload() : setOpen(undefined));
  const common = { language, timeZone, onClose };
  switch (open?.dialog) {
    case "receipt":
      return <ReceiptDialog {...common} redemptionId={open.redemptionId} />;
    case "pastRewards":
      return <PastRewardsDialog {...common} rewardId={open.rewardId} />;
    case "prizes":
    case "winners":
      return <DrawingDialog {...common} {...open} />;
    case "reveal":
      return <RevealDialog {...common} revealIds={[open.revealId]} onFinished={() => setPlayed(true)} />;
    default:
      return null;
  }
}
