import { ArrowLeft } from "lucide";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { interrupted } from "#shared/flows/with-clearance.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { AccountButton } from "../runtime/AccountButton.tsx";
import { ClubGate } from "../runtime/ClubGate.tsx";
import { Cards } from "./Cards.tsx";
import { Details } from "./Details.tsx";
import { List } from "./List.tsx";
import type { RewardsGridProps, View } from "./props.ts";

function Grid(view: View): ReactNode {
  const { club, session, text, language, attributes, initial } = view;
  const [chosenId, setChosenId] = useState(0);
  const [resumedId, setResumedId] = useState(0);
  const [error, setError] = useState("");
  const top = useRef<HTMLDivElement>(null);
  const fixedId = Number(attributes.reward);
  const rewardId = fixedId || chosenId;
  const Heading = initial ? "h1" : "h2";
  const points = session?.balances?.points;

  // biome-ignore lint/correctness/useExhaustiveDependencies: on arrival only, which is how a sign-in that left the page ends
  useEffect(() => {
    const id = session && interrupted<number>("reward");
    if (!id || (initial && id !== fixedId)) return;
    setChosenId(id);
    setResumedId(id);
  }, []);

  function choose(id: number): void {
    setChosenId(id);
    setResumedId(0);
    // What was pressed is about to be hidden.
    top.current?.focus();
  }

  if (initial?.isTeaser) return <Cards view={view} rewards={initial.list?.items ?? []} />;
  return (
    <div className={initial ? "grid" : "grid grounded"} part="grid">
      {!initial?.details && (
        <div className="top" ref={top} tabIndex={-1}>
          <div>
            <Heading part="heading">{text.heading}</Heading>
            <p>{points === undefined ? text.intro : text.youHave(amountIn(language, points, "points"))}</p>
          </div>
          {club.partnerScopes && (
            <AccountButton isSignedIn={Boolean(session)} {...{ language, text }} onFailure={setError} />
          )}
        </div>
      )}
      {error && <Notice isError>{error}</Notice>}
      {rewardId > 0 && !fixedId && (
        <Button look="quiet" onClick={() => choose(0)}>
          <Icon shape={ArrowLeft} />
          {text.back}
        </Button>
      )}
      {rewardId > 0 && <Details key={rewardId} {...{ view, rewardId }} isResumed={resumedId === rewardId} />}
      {!fixedId && <List key={attributes.type} view={view} isHidden={rewardId > 0} onChoose={choose} />}
      {!initial && <p className="fine">{text.playResponsibly(club.minimumAge, club.helpline)}</p>}
    </div>
  );
}

export function RewardsGrid(props: RewardsGridProps): ReactNode {
  return (
    <ClubGate scope="rewards" {...props}>
      {(membership) => (
        <Grid {...props} {...membership} formats={formatsFor(props.language, membership.club.timeZone)} />
      )}
    </ClubGate>
  );
}
