import { type ReactNode, useEffect, useState } from "react";
import { call } from "#shared/client/call.ts";
import { problemIn } from "#shared/client/request.ts";
import { refreshSession, shareBalances } from "#shared/client/session.ts";
import { sessionStore } from "#shared/client/session-store.ts";
import { gameFrameText } from "#shared/i18n/game-frame.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { GameFrame, type Play } from "./GameFrame.tsx";
import { recordOf } from "./record-of.ts";

export { default as styles } from "./styles.css?inline";

/** Resolves to whether the club heard. If not, the prize is still paid: the reveal only stays marked as unplayed. */
export function finishReveal(id: string): Promise<boolean> {
  const playerTag = sessionStore.getState().session?.playerTag ?? "";
  return call("POST /me/reveals/{id}/finish", { params: { id } }).then(
    ({ balances }) => {
      shareBalances(playerTag, balances);
      return true;
    },
    () => false,
  );
}

interface RevealDialogProps {
  language: Language;
  /** Played one after another. One that was finished before is shown as a replay. */
  revealIds: string[];
  onFinished?(revealId: string): void;
  onClose(): void;
}

/** Plays, resumes or replays the signed-in player's reveals, and brings the balances up to date. */
export function RevealDialog({ language, revealIds, onFinished, onClose }: RevealDialogProps): ReactNode {
  const [place, setPlace] = useState(0);
  const [tries, setTries] = useState(0);
  const [{ play, error }, setLoaded] = useState<{ play?: Play; error?: string }>({});
  const id = revealIds[place] ?? "";

  // biome-ignore lint/correctness/useExhaustiveDependencies: another try loads again, and another language must not
  useEffect(() => {
    setLoaded({});
    call("GET /me/reveals/{id}", { params: { id } }, { language }).then(
      (reveal) =>
        setLoaded({
          play: {
            ...reveal,
            name: inLanguage(reveal.name, language),
            mode: reveal.finishedAt ? "replay" : "prize",
            record: recordOf(reveal, language, sessionStore.getState().club?.timeZone),
          },
        }),
      (failure: unknown) => setLoaded({ error: problemIn(failure)?.title ?? gameFrameText[language].failed }),
    );
  }, [id, tries]);

  return (
    <GameFrame
      {...{ language, play, error }}
      onRetry={() => setTries(tries + 1)}
      onEnd={() => finishReveal(id).then((isNoted) => isNoted && onFinished?.(id))}
      onRelaunch={place + 1 < revealIds.length ? () => setPlace(place + 1) : undefined}
      onExit={() => {
        void refreshSession();
        onClose();
      }}
    />
  );
}
