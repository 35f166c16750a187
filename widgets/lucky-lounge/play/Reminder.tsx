import { Timer } from "lucide";
import { type ReactNode, useEffect, useRef } from "react";
import { playText } from "#shared/i18n/lucky-lounge/play.ts";
import { MINUTE_MS } from "#shared/rules/club-time.ts";
import type { Sitting } from "#shared/rules/sitting.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Dialog } from "#shared/ui/Dialog.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { linkTo } from "../club-links.ts";
import type { View } from "../props.ts";

interface ReminderProps {
  view: View;
  sitting: Sitting;
  onClose(isStopping: boolean): void;
}

export function Reminder({ view, sitting: { startedAt, wagered, won }, onClose }: ReminderProps): ReactNode {
  const { club, language, formats } = view;
  const text = playText[language];
  const heading = useRef<HTMLHeadingElement>(null);
  // Off the buttons, so that a key meant for the game answers nothing.
  useEffect(() => heading.current?.focus(), []);
  const net = won - wagered;
  const figures = [
    [text.wagered, formats.number(wagered)],
    [text.won, formats.number(won)],
    [text.net, ["−", "", "+"][Math.sign(net) + 1] + formats.number(Math.abs(net))],
  ];

  return (
    <Dialog
      className="reminder"
      aria-labelledby="reminder"
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue === "stop")}
    >
      <Icon shape={Timer} />
      <h2 id="reminder" tabIndex={-1} ref={heading}>
        {text.reminder}
      </h2>
      <p>{text.started(Math.floor((Date.now() - startedAt) / MINUTE_MS))}</p>
      <dl>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <form method="dialog" className="actions">
        <Button type="submit" value="stop" look="primary">
          {text.stop}
        </Button>
        <Button type="submit">{text.keepPlaying}</Button>
      </form>
      <p className="fine">
        <a {...linkTo(view, "/settings/take-a-break")}>{text.takeABreak}</a>
        <br />
        {view.text.playResponsibly(club.minimumAge, club.helpline)}
      </p>
    </Dialog>
  );
}
