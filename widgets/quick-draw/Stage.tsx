import { type ReactNode, useMemo } from "react";
import { formatsFor } from "#shared/i18n/formats.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { drawPhase, isFarOff } from "#shared/rules/live-draws.ts";
import { Balls } from "./Balls.tsx";
import { drawLabel, drawTime, type View } from "./view.ts";
import type { Watched } from "./watch-game.ts";

interface StageProps {
  view: View;
  link: Watched["link"] | "paused";
  nowMs: number | undefined;
  control: ReactNode;
  children: ReactNode;
}

function minutesAndSeconds(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** The dark panel: the game, its latest draw, and when the next one is. */
export function Stage({ view, link, nowMs, control, children }: StageProps): ReactNode {
  const { board, text, language } = view;
  const { club, nextDrawAt } = board;
  const [latest] = board.results;
  const formats = formatsFor(language, club.timeZone);
  const now = nowMs ?? Date.parse(board.now);
  const phase = drawPhase(board, now);
  const warning = link === "lost" ? text.reconnecting : phase === "late" && text.late;
  const isOld = warning || link === "paused" || phase === "closed";
  const balls = useMemo(() => <Balls board={board} />, [board]);

  const isFar = isFarOff(nextDrawAt, now);
  const isCounting = nowMs && !isFar && (link === "live" || link === "connecting");
  const untilNext = (at: string): string =>
    isCounting ? minutesAndSeconds(Date.parse(at) - now) : (isFar ? formats.dayAndTime : formats.time)(at);
  // A time that has passed while out of touch is no longer the next draw's.
  const next = nextDrawAt && (link !== "lost" || Date.parse(nextDrawAt) > now) && untilNext(nextDrawAt);
  const isDrawing = phase === "drawing" && !isOld;

  const extras = [
    [text.bonus, latest?.bonus],
    [text.multiplier, latest?.multiplier && `×${latest.multiplier}`],
    [text.cash, latest?.cashAmountCents ? formats.money(latest.cashAmountCents) : null],
  ].filter(([, value]) => (value ?? null) !== null);

  return (
    <div className={warning ? "stage stale" : "stage"} part="board">
      <div className="title">
        <h2>{inLanguage(board.name, language)}</h2>
        <p className={`link ${link ?? ""}`} part="status" role="status">
          {link && text[link]}
        </p>
      </div>
      <p className="drawn">
        <small>{latest ? (isOld ? text.old : text.current) : text.none}</small>
        <b>{latest && drawLabel(latest)}</b>
        {latest && drawTime(view, latest)}
      </p>
      {(next || isDrawing) && (
        <p className={isCounting && !isDrawing ? "next counting" : "next"} part="countdown" role="timer">
          <small>{text.next}</small>
          <b>{isDrawing ? text.drawing : next}</b>
        </p>
      )}
      {balls}
      <p className="warning">{warning}</p>
      <p className="extras">
        {latest?.corrected && <b>{text.corrected}</b>}
        {extras.map(([name, value]) => (
          <span key={name}>
            {name} <b>{value}</b>
          </span>
        ))}
      </p>
      {control}
      <p className="spoken" aria-live="polite" aria-atomic="true">
        {latest &&
          `${latest.corrected ? text.corrected : text.draw} ${latest.drawNumber ?? ""}: ${latest.numbers.join(", ")}${latest.bonus === null ? "" : `. ${text.bonus} ${latest.bonus}`}`}
      </p>
      {children}
      <p className="small-print">
        {club.name} · {club.isDemo && `${text.sample} · `}
        {club.minimumAge}+ · {text.help} <span>{club.helpline}</span>
      </p>
    </div>
  );
}
