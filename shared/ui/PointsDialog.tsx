import { Star } from "lucide";
import { type ReactNode, useEffect } from "react";
import type { Language } from "../i18n/language.ts";
import { pointsDialogText } from "../i18n/points-dialog.ts";
import { Button } from "./Button.tsx";
import { throwConfetti } from "./confetti.ts";
import { Dialog } from "./Dialog.tsx";
import { Icon } from "./Icon.tsx";

interface PointsDialogProps {
  language: Language;
  points: number;
  /** What they were for. */
  children?: ReactNode;
  onClose(): void;
}

/** "You earned points", with confetti. Its page or widget imports `points-dialog.css`. */
export function PointsDialog({ language, points, children, onClose }: PointsDialogProps): ReactNode {
  const text = pointsDialogText[language];
  useEffect(() => void throwConfetti(), []);
  return (
    <Dialog className="points-dialog" aria-labelledby="points-earned" onClose={onClose}>
      <span className="medal">
        <Icon shape={Star} />
      </span>
      <div>
        <p className="fine">{text.congratulations}</p>
        <h2 id="points-earned">{text.earned(points.toLocaleString(`${language}-US`))}</h2>
      </div>
      {children}
      <form method="dialog">
        <Button look="primary" type="submit">
          {text.done}
        </Button>
      </form>
    </Dialog>
  );
}
