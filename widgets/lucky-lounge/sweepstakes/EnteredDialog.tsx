import { TicketCheck } from "lucide";
import { type ReactNode, useEffect } from "react";
import type { Formats } from "#shared/i18n/formats.ts";
import type { Language } from "#shared/i18n/language.ts";
import { sweepstakesText } from "#shared/i18n/sweepstakes.ts";
import { Button } from "#shared/ui/Button.tsx";
import { throwConfetti } from "#shared/ui/confetti.ts";
import { Dialog } from "#shared/ui/Dialog.tsx";
import { Icon } from "#shared/ui/Icon.tsx";

interface EnteredDialogProps {
  language: Language;
  formats: Formats;
  entries: number;
  drawDate: string;
  onClose(): void;
}

/** The same for a paid entry and a free one. */
export function EnteredDialog({ language, formats, entries, drawDate, onClose }: EnteredDialogProps): ReactNode {
  const text = sweepstakesText[language];
  useEffect(() => void throwConfetti(), []);
  return (
    <Dialog className="entered" aria-labelledby="entered-title" aria-describedby="entered-words" onClose={onClose}>
      <Icon shape={TicketCheck} />
      <h2 id="entered-title">{text.entered}</h2>
      <p id="entered-words">{text.added(entries, formats.dayAndTime(drawDate))}</p>
      <form method="dialog">
        <Button look="primary" type="submit">
          {text.done}
        </Button>
      </form>
    </Dialog>
  );
}
