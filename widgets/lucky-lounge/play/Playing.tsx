import { type ReactNode, useEffect, useRef, useState } from "react";
import { call } from "#shared/client/call.ts";
import { problemIn, randomId } from "#shared/client/request.ts";
import { shareBalances } from "#shared/client/session.ts";
import type { Answer } from "#shared/contracts/index.ts";
import type { ListedArcadeGame } from "#shared/contracts/lounge.ts";
import { withClearance } from "#shared/flows/with-clearance.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { playText } from "#shared/i18n/lucky-lounge/play.ts";
import { GameFrame } from "../../runtime/game-frame/GameFrame.tsx";
import { finishReveal, RevealDialog } from "../../runtime/game-frame/RevealDialog.tsx";
import type { NewPlay, Order, View } from "../props.ts";
import type { CountPlay } from "../use-sitting.ts";

type Paid = Answer<"POST /arcade/games/{id}/plays">;
type Drawn = Pick<Paid, "prize" | "seed"> & Partial<Paid>;

interface PlayingProps {
  view: View;
  order: Order;
  onCount: CountPlay;
  onClose(): void;
}

function NewPlays(props: PlayingProps & { order: NewPlay; game: ListedArcadeGame }): ReactNode {
  const { view, order, game, onCount, onClose } = props;
  const { session, language, text, formats, emit, reload } = view;
  const { gameId, wager, mode } = order;
  // Another try keeps its key, so a wager whose answer was lost is never placed twice.
  const [turn, setTurn] = useState(() => ({ key: randomId() }));
  const [{ drawn, error, hasEnded }, setState] = useState<{ drawn?: Drawn; error?: string; hasEnded?: true }>({});
  /** Tells the page of the prize, once: as the game ends, or when it is left. */
  const tell = useRef<() => void>(undefined);
  /** Tells the location step which widget it belongs to. */
  const anchor = useRef<HTMLElement>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a turn may place a wager
  useEffect(() => {
    const input = { params: { id: gameId }, body: { wager: wager as never } };
    const place = (): Promise<Paid> =>
      call("POST /arcade/games/{id}/plays", input, { language, idempotencyKey: turn.key });
    const placeOnceLocated = async (failure: unknown): Promise<Paid> => {
      const from = anchor.current;
      const needsPass = from && problemIn(failure)?.key === "location.required";
      return (needsPass && (await withClearance({ language, from }, place))) || Promise.reject(failure);
    };
    const drawing: Promise<Drawn> =
      mode === "fun" ? call("POST /arcade/games/{id}/fun-plays", input, { language }) : place().catch(placeOnceLocated);
    const toBeTold = new Promise<void>((resolve) => {
      tell.current = resolve;
    });
    setState({});

    drawing.then(
      async (answer) => {
        setState({ drawn: answer });
        if (mode === "fun") return;
        onCount({ wagered: wager, won: answer.prize }, toBeTold);
        await toBeTold;
        shareBalances(session?.playerTag ?? "", answer.balances ?? null);
        emit("players-club-game-played", { gameId, wager, prize: answer.prize });
      },
      (failure: unknown) => {
        const problem = problemIn(failure);
        if (problem) emit("players-club-error", { key: problem.key });
        setState({ error: problem?.title ?? text.gameFailed });
      },
    );
    return tell.current;
  }, [turn]);

  const finishing = useRef<Promise<unknown>>(Promise.resolve());
  // Whether a play is left to resume is known only once the club has heard of the last one's end.
  // biome-ignore lint/correctness/useExhaustiveDependencies: on leaving only
  useEffect(() => () => void finishing.current.then(reload), []);

  function end(): void {
    tell.current?.();
    setState({ drawn, hasEnded: true });
    if (drawn?.revealId) finishing.current = finishReveal(drawn.revealId);
  }

  const after = drawn?.balances?.tokens;
  const shown = drawn && after !== undefined ? Math.max(0, after - (hasEnded ? 0 : drawn.prize)) : undefined;
  const payTable = game.payTable.map(({ multiplier, weight }) => ({ amount: multiplier, weight }));
  const about = { name: inLanguage(game.names, language), frameUrl: game.frameUrl, currency: "tokens" } as const;
  return (
    <>
      <span hidden ref={anchor} />
      <GameFrame
        {...{ language, error }}
        play={drawn && { ...about, ...drawn, id: `${drawn.seed}`, mode, wager, payTable }}
        note={
          drawn?.revealId && playText[language].stake(`${wager}`, shown === undefined ? shown : formats.number(shown))
        }
        onRetry={() => setTurn({ ...turn })}
        onEnd={end}
        onRelaunch={(after ?? wager) >= wager ? () => setTurn({ key: randomId() }) : undefined}
        onExit={onClose}
      />
    </>
  );
}

/** The game dialog: one play after another at the same wager, or one that was left unfinished. */
export function Playing(props: PlayingProps): ReactNode {
  const { view, order, onClose } = props;
  const { session, lobby, language, reload } = view;
  const [openedFor] = useState(session?.playerTag);
  const isSomeoneElse = openedFor !== session?.playerTag;
  useEffect(() => {
    if (isSomeoneElse) onClose();
  });

  if ("revealId" in order) {
    return <RevealDialog {...{ language, onClose }} revealIds={[order.revealId]} onFinished={reload} />;
  }
  const game = lobby.games.find(({ id }) => id === order.gameId);
  return game && <NewPlays {...props} {...{ order, game }} />;
}
