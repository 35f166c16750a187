import { type ReactNode, useEffect, useState } from "react";
import { lasting } from "#shared/client/storage.ts";
import { Button } from "#shared/ui/Button.tsx";
import { useOnDemand } from "../runtime/use-on-demand.ts";
import { linkTo, onClub } from "./club-links.ts";
import type { View } from "./props.ts";

const TOUR_SEEN = "lounge-tour";

interface WelcomeProps {
  view: View;
  wallet: ReactNode;
  onError(message: string): void;
}

export function Welcome({ view, wallet, onError }: WelcomeProps): ReactNode {
  const { text, initial, lobby } = view;
  const [isTouring, setTouring] = useState(false);
  const tour = useOnDemand(
    () => import("./tour/Tour.tsx"),
    isTouring,
    view.addStyles,
    () => {
      setTouring(false);
      onError(text.failed);
    },
  );
  const Heading = initial ? "h1" : "h2";

  // biome-ignore lint/correctness/useExhaustiveDependencies: on arrival only
  useEffect(() => {
    // A partner's page is not ours to cover unasked.
    if (initial && !lobby.mine?.excludedUntil && !lasting.get(TOUR_SEEN)) setTouring(true);
  }, []);

  return (
    <div className="welcome">
      <div className="greeting">
        <img src={onClub(view, "/lounge/welcome.svg")} alt="" width={240} height={240} />
        <Heading part="heading">
          <small>{text.welcome}</small> {text.heading}
        </Heading>
        {!lobby.mine?.excludedUntil && <p>{text.intro}</p>}
        <div className="actions">
          <Button disabled={!view.isLive} onClick={() => setTouring(true)}>
            {text.tour}
          </Button>
          <a className="button" part="button" {...linkTo(view, "/lucky-lounge/explore")}>
            {text.explore}
          </a>
        </div>
      </div>
      {wallet}
      {tour && isTouring && (
        <tour.Tour
          view={view}
          onClose={() => {
            lasting.set(TOUR_SEEN, true);
            setTouring(false);
          }}
        />
      )}
    </div>
  );
}
