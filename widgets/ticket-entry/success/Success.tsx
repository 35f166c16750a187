import { Hourglass, LayoutGrid, Sparkles, Ticket } from "lucide";
import type { KeyboardEvent, ReactNode } from "react";
import { clubOrigin } from "#shared/client/club-origin.ts";
import type { TicketEntry } from "#shared/contracts/tickets.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { successText } from "#shared/i18n/ticket-success.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Dialog } from "#shared/ui/Dialog.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import type { View } from "../props.ts";
import { RevealButton } from "./RevealButton.tsx";

export { default as styles } from "./styles.css?inline";
export { RevealButton };

interface SuccessProps {
  view: View;
  entry: TicketEntry;
  onClose(hasMore: boolean): void;
}

export function Success({ view, entry, onClose }: SuccessProps): ReactNode {
  const { language, formats } = view;
  const { game, points, pendingUntil, bonus, entries } = entry;
  const text = successText[language];
  const gameName = inLanguage(game.name, language);

  /** Someone who starts on the next ticket, or whose scanner does, loses no digit to this dialog. */
  function carryOnTyping({ key, ctrlKey, metaKey, currentTarget }: KeyboardEvent<HTMLDialogElement>): void {
    if (!/^[0-9a-z]$/i.test(key) || ctrlKey || metaKey) return;
    currentTarget.close();
    onClose(true);
  }

  return (
    <Dialog
      className="success"
      aria-labelledby="success-title"
      onKeyDown={carryOnTyping}
      onClose={(event) => onClose(event.currentTarget.returnValue === "more")}
    >
      {game.imageUrl && <img src={clubOrigin + game.imageUrl} alt="" width={480} height={360} />}
      <div>
        <p className="fine">{text.entered(gameName)}</p>
        <h2 id="success-title">{(pendingUntil ? text.pending : text.earned)(formats.number(points))}</h2>
      </div>
      <ul>
        {pendingUntil && (
          <li>
            <Icon shape={Hourglass} />
            {text.pendingUntil(formats.dayAndTime(pendingUntil))}
          </li>
        )}
        {bonus && (
          <li>
            <Icon shape={Sparkles} />
            {text.bonus(inLanguage(bonus, language))}
          </li>
        )}
        {entries.map(({ drawingId, count, promotionName }) => (
          <li key={drawingId}>
            <Icon shape={Ticket} />
            {text.entriesIn(view.text.entries(count), inLanguage(promotionName, language))}
          </li>
        ))}
        {entry.collections.map(({ activityId, title, filled, minBuckets, points: reward }) => (
          <li key={activityId}>
            <Icon shape={LayoutGrid} />
            {reward === null
              ? text.collected(inLanguage(title, language), filled, minBuckets)
              : text.collectionComplete(inLanguage(title, language), formats.number(reward))}
          </li>
        ))}
      </ul>
      <RevealButton view={view} revealIds={entry.revealIds} />
      <p className="fine">
        <b>{view.text.keepTicket}</b>
      </p>
      <form method="dialog">
        <Button look={entry.revealIds.length > 0 ? undefined : "primary"} type="submit" value="more">
          {text.another}
        </Button>
        <Button type="submit">{text.done}</Button>
      </form>
    </Dialog>
  );
}
