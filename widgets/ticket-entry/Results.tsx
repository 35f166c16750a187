import type { ReactNode } from "react";
import { inLanguage } from "#shared/i18n/language.ts";
import { sumOf } from "#shared/rules/sum-of.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import type { View } from "./props.ts";
import type { RevealButton } from "./success/RevealButton.tsx";
import type { TicketEntryState } from "./use-ticket-entry.ts";

interface ResultsProps {
  view: View;
  state: TicketEntryState;
  /** Arrives with the success dialog. */
  Reveal: typeof RevealButton | undefined;
}

/** This visit's tickets, newest first, under a running total. */
export function Results({ view, state, Reveal }: ResultsProps): ReactNode {
  const { text, language, formats } = view;
  const { submissions, stall } = state;
  const entries = submissions.flatMap(({ entry }) => entry ?? []);
  const points = sumOf(entries, (entry) => entry.points);

  return (
    <div className="results" part="results">
      {/* Always in the page, since a live region that arrives with its text is not read out. */}
      <p className="total" role="status">
        {entries.length > 0 && text.total(entries.length, formats.number(points))}
      </p>
      {stall && submissions.length > 0 && <Notice>{`${stall.title ?? text.offline} ${text.stalled}`}</Notice>}
      <ol aria-label={text.resultsLabel}>
        {submissions.toReversed().map((submission) => {
          const { id, ticket, entry, problem } = submission;
          const drawingEntries = entry && sumOf(entry.entries, ({ count }) => count);
          const ending = text.ending(ticket.code.slice(-4));
          return (
            <li key={id} className={entry ? "entered" : problem && "refused"}>
              <div>
                <b>{entry ? inLanguage(entry.game.name, language) : ending}</b>
                {problem ? (
                  <p className="fault" role="alert">
                    {problem.title}
                  </p>
                ) : (
                  <p className="fine">
                    {entry ? ending : text.waiting}
                    {drawingEntries ? ` · ${text.entries(drawingEntries)}` : ""}
                  </p>
                )}
              </div>
              {entry && Reveal && <Reveal view={view} revealIds={entry.revealIds} isInRow />}
              {entry && (
                <b className="points">{text.earned(formats.number(entry.points), Boolean(entry.pendingUntil))}</b>
              )}
              {problem && (
                <Button look="quiet" onClick={() => state.edit(submission)}>
                  {text.edit}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
