import { X } from "lucide";
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { clubOrigin } from "#shared/client/club-origin.ts";
import { gameFrameText } from "#shared/i18n/game-frame.ts";
import type { Language } from "#shared/i18n/language.ts";
import {
  type GameConfig,
  type GameMessage,
  type GameOutcome,
  gameMessageIn,
  stakeFor,
} from "#shared/rules/game-messages.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Dialog } from "#shared/ui/Dialog.tsx";
import { Icon } from "#shared/ui/Icon.tsx";

const READY_WITHIN_MS = 20_000;

/** Kept from play to play, until the page is left. */
let isSoundOn = false;

export interface Play extends GameOutcome {
  /** Another id starts the frame afresh. */
  id: string;
  name: string;
  frameUrl: string;
  mode: GameConfig["mode"];
  /** Shown under a replay by the host, so that a game neither learns nor can alter it. */
  record?: string;
}

interface GameFrameProps {
  language: Language;
  /** Undefined while it is being fetched. */
  play: Play | undefined;
  /** Why there is no play. */
  error?: string | undefined;
  /** A few words for the bar above the game. */
  note?: string | undefined;
  onRetry?(): void;
  onStart?(): void;
  /** Once for a play, and only for one that is for a prize. */
  onEnd?(): void;
  /** Offers another play. It is heard once, and only after this one has ended. */
  onRelaunch?: (() => void) | undefined;
  onExit(): void;
}

type Stage = "loading" | "failed" | "ready";

/** One showing of a play. The frame has no origin, so its window is all that tells its messages from others'. */
function Showing(props: GameFrameProps & { play: Play; onAgain(isReplay: boolean): void; onLeave(): void }): ReactNode {
  const { language, play, onAgain } = props;
  const frame = useRef<HTMLIFrameElement>(null);
  const [stage, setStage] = useState<Stage>("loading");
  const heard = useRef(new Set<GameMessage>()).current;

  function sendConfig(): void {
    // Member by member, so that nothing else of the play's reaches a vendor.
    const { name, mode, currency, prize, seed } = play;
    const config: GameConfig = {
      type: "config",
      ...{ name, mode, currency, prize, seed, language },
      ...stakeFor(play.frameUrl, play),
      reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
      sound: isSoundOn,
      canRelaunch: Boolean(props.onRelaunch),
    };
    frame.current?.contentWindow?.postMessage(config, "*");
    frame.current?.focus();
  }

  function hear({ source, origin, data }: MessageEvent): void {
    const message = source === frame.current?.contentWindow && origin === "null" && gameMessageIn(data);
    if (!message) return;
    if (message === "ready") {
      setStage("ready");
      sendConfig();
    }
    if (message === "mute" || message === "unmute") isSoundOn = message === "unmute";
    const isEarly = (message === "replay" || message === "relaunch") && !heard.has("end");
    if (isEarly || heard.has(message)) return;
    heard.add(message);
    if (message === "start") props.onStart?.();
    if (message === "end" && play.mode === "prize") props.onEnd?.();
    if (message === "replay") onAgain(true);
    if (message === "relaunch") props.onRelaunch?.();
    if (message === "exit") props.onLeave();
  }

  useLayoutEffect(() => {
    addEventListener("message", hear);
    return () => removeEventListener("message", hear);
  });
  useEffect(() => {
    if (stage !== "loading") return;
    const timer = setTimeout(() => setStage("failed"), READY_WITHIN_MS);
    return () => clearTimeout(timer);
  }, [stage]);

  const text = gameFrameText[language];
  return (
    <>
      <iframe ref={frame} title={play.name} sandbox="allow-scripts" src={new URL(play.frameUrl, clubOrigin).href} />
      {stage !== "ready" && (
        <Waiting language={language} error={stage === "failed" && text.failed} onRetry={() => onAgain(false)} />
      )}
    </>
  );
}

interface WaitingProps {
  language: Language;
  error: string | false | undefined;
  onRetry: (() => void) | undefined;
}

function Waiting({ language, error, onRetry }: WaitingProps): ReactNode {
  const text = gameFrameText[language];
  return (
    <div className="game-waiting">
      <p role={error ? "alert" : "status"}>{error || text.loading}</p>
      {error && onRetry && <Button onClick={onRetry}>{text.retry}</Button>}
    </div>
  );
}

/** A dialog that shows a settled play in a sandboxed frame. It needs the rules in `styles.css`. */
export function GameFrame(props: GameFrameProps): ReactNode {
  const { language, error, onRetry, onExit } = props;
  const text = gameFrameText[language];
  const closeButton = useRef<HTMLButtonElement>(null);
  const [again, setAgain] = useState({ count: 0, replayedId: "" });
  const play: Play | undefined =
    props.play?.id === again.replayedId && props.play.mode === "prize" ? { ...props.play, mode: "replay" } : props.play;
  // Through the dialog, which then gives focus back to what opened it.
  const leave = (): void => closeButton.current?.closest("dialog")?.close();

  return (
    <Dialog
      className="game-frame"
      aria-label={play?.name ?? text.game}
      onKeyDown={(event) => event.stopPropagation()}
      onClose={(event) => {
        event.stopPropagation();
        onExit();
      }}
    >
      <div className="game-bar">
        <b>{play?.name}</b>
        {play && text.modes[play.mode] && <span>{text.modes[play.mode]}</span>}
        {props.note && <small>{props.note}</small>}
        <Button ref={closeButton} aria-label={text.close} onClick={leave}>
          <Icon shape={X} />
        </Button>
      </div>
      {play ? (
        <Showing
          key={`${play.id} ${again.count}`}
          {...props}
          play={play}
          onLeave={leave}
          onAgain={(isReplay) =>
            setAgain({ count: again.count + 1, replayedId: isReplay ? play.id : again.replayedId })
          }
        />
      ) : (
        <Waiting {...{ language, error, onRetry }} />
      )}
      {play?.mode === "replay" && play.record && <p className="game-record">{play.record}</p>}
    </Dialog>
  );
}
