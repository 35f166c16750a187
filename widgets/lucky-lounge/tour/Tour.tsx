import { type ReactNode, useState } from "react";
import { guideText } from "#shared/i18n/lucky-lounge/guide.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Dialog } from "#shared/ui/Dialog.tsx";
import { onClub } from "../club-links.ts";
import type { View } from "../props.ts";

export { default as styles } from "./styles.css?inline";

const SLIDES = ["welcome", "tokens", "games", "sweepstakes", "history"] as const;

export function Tour({ view, onClose }: { view: View; onClose(): void }): ReactNode {
  const text = guideText[view.language];
  const [place, setPlace] = useState(0);
  const topic = SLIDES[place] ?? "welcome";
  const { title, body } = text.topics(view.lobby)[topic];
  const isLast = place === SLIDES.length - 1;
  const leave = ({ currentTarget }: { currentTarget: Element }): void => currentTarget.closest("dialog")?.close();

  return (
    <Dialog className="tour" aria-label={text.tour} onClose={onClose}>
      <img src={onClub(view, `/lounge/${topic}.svg`)} alt="" width={240} height={240} />
      <div aria-live="polite">
        <p className="label">{text.place(place + 1, SLIDES.length)}</p>
        <h2>{title}</h2>
        <p className="summary">{body}</p>
      </div>
      <div className="actions">
        <Button look="primary" onClick={isLast ? leave : () => setPlace(place + 1)}>
          {isLast ? text.play : text.next}
        </Button>
        <Button aria-disabled={place === 0} onClick={() => setPlace(Math.max(0, place - 1))}>
          {text.back}
        </Button>
      </div>
      <Button look="quiet" onClick={leave}>
        {text.skip}
      </Button>
    </Dialog>
  );
}
