import { ArrowLeft } from "lucide";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { call } from "#shared/client/call.ts";
import { interrupted, withClearance } from "#shared/flows/with-clearance.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { useOnDemand } from "../runtime/use-on-demand.ts";
import { GameCards } from "./Cards.tsx";
import { GameDetails } from "./GameDetails.tsx";
import type { NewPlay, Order, View } from "./props.ts";
import { Sweepstakes } from "./Sweepstakes.tsx";
import { useSitting } from "./use-sitting.ts";
import { Wallet } from "./Wallet.tsx";
import { Welcome } from "./Welcome.tsx";

const DEFAULT_WAGER_INDEX = 1;

/** The lobby or one game, and the dialogs over them. */
export function Room(view: View): ReactNode {
  const { club, session, lobby, text, language, attributes, initial, formats, emit } = view;
  const [chosenId, setChosenId] = useState("");
  const [chosenWager, setWager] = useState<number>();
  const [order, setOrder] = useState<Order>();
  const [error, setError] = useState("");
  const top = useRef<HTMLDivElement>(null);
  const sitting = useSitting(view);
  const dialogs = useOnDemand(
    () => import("./play/index.ts"),
    order ?? sitting.due,
    view.addStyles,
    () => {
      setOrder(undefined);
      setError(text.gameFailed);
    },
  );

  const gameId = attributes.game?.toUpperCase() || chosenId;
  const game = lobby.games.find(({ id }) => id === gameId);
  const { excludedUntil, unfinished } = lobby.mine ?? {};
  const unfinishedGame = lobby.games.find(({ id }) => id === unfinished?.gameId);

  // biome-ignore lint/correctness/useExhaustiveDependencies: on arrival only, which is how a sign-in that left the page ends
  useEffect(() => {
    const deferred = session && interrupted<NewPlay>("play");
    if (!deferred || ((initial || gameId) && deferred.gameId !== gameId)) return;
    setChosenId(deferred.gameId);
    setWager(deferred.wager);
    const isShort = deferred.mode === "prize" && (session.balances?.tokens ?? Infinity) < deferred.wager;
    if (!isShort && !excludedUntil) setOrder(deferred);
  }, []);

  async function begin(play: NewPlay, from: Element): Promise<void> {
    setError("");
    if (!session && (play.mode === "prize" || club.flags.includes("SECURE_LL_DETAILS_PAGE"))) {
      const onRefusal = (key: string): void => emit("players-club-error", { key });
      const options = { language, from, onRefusal, remember: { name: "play", value: play } };
      const signedIn = await withClearance(options, () => call("GET /session", {})).catch(() =>
        setError(text.gameFailed),
      );
      if (!signedIn || (play.mode === "prize" && (signedIn.balances?.tokens ?? Infinity) < play.wager)) return;
    }
    setOrder(play);
  }

  function choose(id: string): void {
    setChosenId(id);
    // What was pressed is about to be hidden.
    top.current?.focus({ preventScroll: true });
    if ((top.current?.getBoundingClientRect().top ?? 0) < 0) top.current?.scrollIntoView();
  }

  const wallet = <Wallet view={view} onError={setError} />;
  const back = (
    <>
      <Icon shape={ArrowLeft} />
      {text.back}
    </>
  );
  return (
    <div className="room" ref={top} tabIndex={-1}>
      {(!gameId || excludedUntil) && <Welcome {...{ view, wallet }} onError={setError} />}
      {gameId && initial && !excludedUntil && (
        <a className="button quiet" href="/lucky-lounge">
          {back}
        </a>
      )}
      {gameId && !attributes.game && !excludedUntil && (
        <Button look="quiet" onClick={() => choose("")}>
          {back}
        </Button>
      )}
      {error && <Notice isError>{error}</Notice>}
      {excludedUntil && <Notice>{text.excluded(formats.day(excludedUntil))}</Notice>}
      {gameId && !game && <Notice isError>{text.gameUnavailable}</Notice>}
      {unfinished && unfinishedGame && (
        <div className="unfinished">
          <p>{text.unfinished(inLanguage(unfinishedGame.names, language))}</p>
          <Button disabled={!view.isLive} onClick={() => setOrder({ revealId: unfinished.revealId })}>
            {text.resume}
          </Button>
        </div>
      )}
      {game && !excludedUntil && (
        <GameDetails
          {...{ view, game, wallet }}
          wager={chosenWager ?? game.wagers[DEFAULT_WAGER_INDEX] ?? 0}
          onWager={setWager}
          onPlay={begin}
        />
      )}
      {!excludedUntil && (!gameId || initial) && <GameCards view={view} exceptId={gameId} onChoose={choose} />}
      {!excludedUntil && !gameId && <Sweepstakes view={view} onError={setError} />}
      {!initial && <p className="fine">{text.playResponsibly(club.minimumAge, club.helpline)}</p>}
      {dialogs && order && (
        <dialogs.Playing {...{ view, order }} onCount={sitting.count} onClose={() => setOrder(undefined)} />
      )}
      {dialogs && sitting.due && (
        <dialogs.Reminder
          view={view}
          sitting={sitting.due}
          onClose={(isStopping) => {
            sitting.acknowledge();
            if (isStopping) setOrder(undefined);
          }}
        />
      )}
    </div>
  );
}
