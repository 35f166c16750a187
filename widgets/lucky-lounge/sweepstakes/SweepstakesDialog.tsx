import type { ReactNode } from "react";
import { clubOrigin } from "#shared/client/club-origin.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import type { Language } from "#shared/i18n/language.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { sweepstakesText } from "#shared/i18n/sweepstakes.ts";
import { lastMoment } from "#shared/rules/club-time.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Dialog } from "#shared/ui/Dialog.tsx";
import type { Membership } from "../../runtime/ClubGate.tsx";
import { Unanswered } from "../../runtime/Unanswered.tsx";
import { EntryPanel, type Interrupted } from "./EntryPanel.tsx";
import { useSweepstakes } from "./use-sweepstakes.ts";

export { default as styles } from "./dialog.css?inline";

interface SweepstakesDialogProps {
  view: Membership & { language: Language; emit(name: "players-club-error", detail: { key: string }): void };
  id: number;
  resumed?: Interrupted["way"] | undefined;
  onClose(): void;
}

/** A sweepstakes on a partner's page, which has no address to give it. */
export function SweepstakesDialog({ view, id, resumed, onClose }: SweepstakesDialogProps): ReactNode {
  const { language, club, session, emit } = view;
  const text = sweepstakesText[language];
  const { money, dayAndTime } = formatsFor(language, club.timeZone);
  const entryView = { language, club, session, onRefusal: (key: string) => emit("players-club-error", { key }) };
  const asked = useSweepstakes(entryView, id);
  const { value: sweepstakes, reload } = asked;
  const drawing = sweepstakes?.drawing;

  return (
    <Dialog
      className="entering"
      aria-label={sweepstakes ? inLanguage(sweepstakes.title, language) : text.loading}
      onClose={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      {sweepstakes ? (
        <>
          {sweepstakes.imageUrl && <img src={clubOrigin + sweepstakes.imageUrl} alt="" width={800} height={450} />}
          <header>
            <p className="fine">{text.repeats[sweepstakes.repeats]}</p>
            <h2>{inLanguage(sweepstakes.title, language)}</h2>
            <p>
              {text.topPrize} <strong>{money(sweepstakes.topPrizeCents)}</strong>
            </p>
            <p className="fine">
              {drawing && `${text.dates.closes}: ${dayAndTime(lastMoment(drawing.entriesCloseAt))}\n`}
              {`${text.dates.drawDate}: ${drawing ? dayAndTime(drawing.drawDate) : text.dates.unknown}`}
            </p>
          </header>
          <EntryPanel view={entryView} {...{ sweepstakes, resumed, reload }} />
        </>
      ) : (
        <Unanswered view={{ text, emit }} asked={asked} />
      )}
      <form method="dialog">
        <a href={`${clubOrigin}/lucky-lounge/reward/${id}?lang=${language}#rules`} target="_blank" rel="noopener">
          {text.rulesAndPast}
          <span className="spoken">{text.newTab}</span>
        </a>
        <Button type="submit">{text.close}</Button>
      </form>
    </Dialog>
  );
}
