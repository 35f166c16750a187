import { type ReactNode, useMemo, useState } from "react";
import { brandColours } from "../runtime/brand-colours.ts";
import { useOnDemand } from "../runtime/use-on-demand.ts";
import { EarlierDraws } from "./EarlierDraws.tsx";
import { element } from "./element.ts";
import { Stage } from "./Stage.tsx";
import { useGame } from "./use-game.ts";
import type { Props } from "./view.ts";

const PANELS = ["earlier", "statistics", "check"] as const;
const MOST_ON_DISPLAY = 2;

function Game({ gameId, ...props }: Props & { gameId: number }): ReactNode {
  const { attributes, text, language, addStyles } = props;
  const isDisplay = attributes.layout === "display";
  const [wantsPause, setPause] = useState(false);
  const isPaused = wantsPause && !isDisplay;
  const [panel, setPanel] = useState<(typeof PANELS)[number]>("earlier");
  const [hasFailed, setFailed] = useState(false);
  const { board, refusal, link, nowMs } = useGame(gameId, isPaused, props);
  const tools = useOnDemand(
    () => import("./tools/index.ts"),
    !hasFailed && (isDisplay ? link === "live" : panel !== "earlier"),
    addStyles,
    () => setFailed(true),
  );
  const asked = Math.max(0, Number(attributes["past-draws"] || element.attributes["past-draws"].default));
  const count = isDisplay ? Math.min(asked, MOST_ON_DISPLAY) : asked;
  const view = useMemo(() => board && { board, text, language }, [board, text, language]);
  const earlier = useMemo(() => view && <EarlierDraws view={view} count={count} />, [view, count]);
  const className = isDisplay ? "display" : "card";

  if (!view) {
    return (
      <div className={className} part="card">
        <p className={refusal ? "stage message" : "stage message loading"} part="notice" role="status">
          {refusal ? text.unavailable : link === "lost" ? text.unreachable : text.loading}
        </p>
      </div>
    );
  }
  const { rules, club } = view.board;
  const Tool = tools?.[panel === "check" && !isDisplay ? "Check" : "Statistics"];
  const tool = Tool && rules && <Tool view={view} rules={rules} isLive={link === "live"} />;
  // Both tools need the game's range, and matching numbers says nothing of a digit game's ticket.
  const panels = PANELS.slice(0, rules ? (rules.repeats ? 2 : 3) : 1);

  return (
    <div className={className} part="card" ref={brandColours(club)}>
      <Stage
        view={view}
        link={isPaused ? "paused" : link}
        nowMs={nowMs}
        control={
          !isDisplay && (
            <button type="button" part="button" onClick={() => setPause(!isPaused)}>
              {isPaused ? text.resume : text.pause}
            </button>
          )
        }
      >
        {isDisplay && earlier}
        {isDisplay && tool}
      </Stage>
      {!isDisplay && (
        <div className="panel">
          <div className="choices">
            {panels.map((name) => (
              <button
                key={name}
                type="button"
                part="button"
                aria-pressed={panel === name}
                onClick={() => {
                  setPanel(name);
                  setFailed(false);
                }}
              >
                {text[name]}
              </button>
            ))}
          </div>
          {panel === "earlier" ? earlier : tool || <p className="fine">{hasFailed ? text.failed : text.loading}</p>}
        </div>
      )}
    </div>
  );
}

export function QuickDraw(props: Props): ReactNode {
  const gameId = Number(props.attributes.game);
  return <Game key={`${gameId}`} gameId={gameId} {...props} />;
}
