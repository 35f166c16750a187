import { Sparkles } from "lucide";
import { type ReactNode, useState } from "react";
import { gameFrameText } from "#shared/i18n/game-frame.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { useOnDemand } from "../../runtime/use-on-demand.ts";
import type { View } from "../props.ts";

interface RevealButtonProps {
  view: View;
  revealIds: string[];
  isInRow?: boolean;
}

/** Opens the games that a ticket's promotions gave it, if there are any. */
export function RevealButton({ view: { language, addStyles }, revealIds, isInRow }: RevealButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const host = useOnDemand(() => import("../../runtime/game-frame/RevealDialog.tsx"), isOpen, addStyles, close);
  const text = gameFrameText[language];
  if (revealIds.length === 0) return null;
  return (
    <>
      <Button className={isInRow ? "button reveal" : "button primary reveal"} onClick={() => setOpen(true)}>
        <Icon shape={Sparkles} />
        {isInRow ? text.playShort : text.play}
      </Button>
      {isOpen && host && <host.RevealDialog {...{ language, revealIds }} onClose={close} />}
    </>
  );
}
