import { type ReactNode, useEffect, useState } from "react";
import { call } from "#shared/client/call.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { ClubGate, type Membership } from "../runtime/ClubGate.tsx";
import { Unanswered } from "../runtime/Unanswered.tsx";
import { useAnswer } from "../runtime/use-answer.ts";
import { loadLobby } from "./load-lobby.ts";
import type { LoungeProps } from "./props.ts";
import { Room } from "./Room.tsx";

function Loaded(props: LoungeProps & Membership): ReactNode {
  const { club, session, language, attributes, initial } = props;
  const [isLive, setLive] = useState(false);
  const isOneGame = Boolean(attributes.game);
  const asked = useAnswer(
    `${session?.playerTag} ${isOneGame}`,
    () => loadLobby((name, input) => call(name, input, { language }), isOneGame),
    initial?.lobby,
  );
  const { value, reload } = asked;

  // biome-ignore lint/correctness/useExhaustiveDependencies: every `reload` does the same
  useEffect(() => {
    setLive(true);
    // Another tab may have played, or claimed the bonus.
    const catchUp = (): unknown => document.hidden || reload();
    addEventListener("visibilitychange", catchUp);
    return () => removeEventListener("visibilitychange", catchUp);
  }, []);

  if (!value) return <Unanswered view={props} asked={asked} />;
  return (
    <Room
      {...{ ...props, isLive, reload }}
      lobby={{ ...value, mine: session && value.mine }}
      formats={formatsFor(language, club.timeZone)}
      tokens={(amount) => amountIn(language, amount, "tokens")}
    />
  );
}

export function LuckyLounge(props: LoungeProps): ReactNode {
  return (
    <div className={props.initial ? "lounge" : "lounge grounded"} part="lounge">
      <ClubGate scope="arcade" {...props}>
        {(membership) => <Loaded {...props} {...membership} />}
      </ClubGate>
    </div>
  );
}
