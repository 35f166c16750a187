import { Check, Coins, Gift } from "lucide";
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { call } from "#shared/client/call.ts";
import { clubOrigin } from "#shared/client/club-origin.ts";
import { problemIn } from "#shared/client/request.ts";
import { shareBalances } from "#shared/client/session.ts";
import type { Redeemed } from "#shared/contracts/rewards.ts";
import type { Sweepstakes } from "#shared/contracts/sweepstakes.ts";
import { QuantityDialog } from "#shared/flows/quantity/QuantityDialog.tsx";
import { withClearance } from "#shared/flows/with-clearance.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import type { Language } from "#shared/i18n/language.ts";
import { sweepstakesText } from "#shared/i18n/sweepstakes.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import type { Membership } from "../../runtime/ClubGate.tsx";
import { EnteredDialog } from "./EnteredDialog.tsx";
import { Standing, whyNoTokenEntry } from "./Standing.tsx";

export interface EntryView extends Membership {
  language: Language;
  onRefusal?(key: string): void;
}

/** What a player was doing when signing in took them off the page. It is remembered as "sweepstakes". */
export interface Interrupted {
  id: number;
  way: "tokens" | "free";
}

interface EntryPanelProps {
  view: EntryView;
  sweepstakes: Sweepstakes;
  /** In a widget the free entry's form, which takes personal details, opens in a tab of the club's. */
  isOnItsPage?: boolean;
  resumed?: Interrupted["way"] | undefined;
  reload(): void;
}

/** The two ways to enter, and how the player stands. */
export function EntryPanel({ view, sweepstakes, isOnItsPage, resumed, reload }: EntryPanelProps): ReactNode {
  const { language, club, session, onRefusal = () => {} } = view;
  const { id, drawing, hasFreeEntry, excludedUntil } = sweepstakes;
  const text = sweepstakesText[language];
  const formats = formatsFor(language, club.timeZone);
  const panel = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState<{ toBuy?: Sweepstakes; bought?: number; error?: string; isBusy?: boolean }>({});
  const [isReady, setReady] = useState(false);
  useEffect(() => setReady(true), []);
  const formPath = `/lucky-lounge/reward/${id}/free-entry`;

  async function begin(way: Interrupted["way"]): Promise<void> {
    if (open.isBusy || !panel.current) return;
    setOpen({ isBusy: true });
    try {
      const remember = { name: "sweepstakes", value: { id, way } satisfies Interrupted };
      const fresh = await withClearance({ language, from: panel.current, remember, onRefusal }, async () => {
        await call("GET /clearance", { query: {} }, { language });
        return call("GET /sweepstakes/{id}", { params: { id } }, { language });
      });
      if (fresh && way === "free") location.assign(formPath);
      setOpen(fresh && way === "tokens" ? { toBuy: fresh } : {});
    } catch (error) {
      const problem = problemIn(error);
      if (problem) onRefusal(problem.key);
      setOpen({ error: problem?.title ?? text.failed });
    }
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: once, on the way back from signing in
  useEffect(() => void (resumed && begin(resumed)), [resumed]);

  function beginFree(event: MouseEvent): void {
    event.preventDefault();
    void begin("free");
  }

  function onRedeemed({ balances, entries }: Redeemed): void {
    if (session) shareBalances(session.playerTag, balances);
    setOpen({ bought: entries });
    reload();
  }

  function close(): void {
    // One dialog has replaced another, so the browser no longer knows where focus came from.
    panel.current?.focus({ preventScroll: true });
    setOpen({});
  }

  if (session && excludedUntil) return <Notice>{text.excluded(formats.day(excludedUntil))}</Notice>;

  const freeLink = isOnItsPage
    ? { href: formPath, onClick: beginFree }
    : { href: `${clubOrigin}${formPath}?lang=${language}`, target: "_blank", rel: "noopener" };
  return (
    <div ref={panel} className="entry-panel" tabIndex={-1}>
      <Standing {...{ view, sweepstakes }} />
      {open.error && <Notice isError>{open.error}</Notice>}
      {drawing ? (
        <div className="ways">
          <Button
            look="primary"
            disabled={!isReady || Boolean(whyNoTokenEntry(view, sweepstakes))}
            aria-busy={open.isBusy}
            onClick={() => begin("tokens")}
          >
            <Icon shape={Coins} />
            {text.enter}
          </Button>
          {session && hasFreeEntry ? (
            <p className="claimed">
              <Icon shape={Check} />
              {text.hasFreeEntry}
            </p>
          ) : (
            <a className="button" part="button" {...freeLink}>
              <Icon shape={Gift} />
              {text.claimFree}
              {!isOnItsPage && <span className="spoken">{text.newTab}</span>}
            </a>
          )}
        </div>
      ) : (
        <Notice>{text.notOpen}</Notice>
      )}
      <p className="fine">{text.noPurchase}</p>
      {open.toBuy && (
        <QuantityDialog
          {...{ language, session, formats, onRefusal, onRedeemed }}
          callName="POST /sweepstakes/{id}/entries"
          reward={{ ...open.toBuy, type: "DRAW", currency: "tokens" }}
          onClose={close}
        />
      )}
      {open.bought && drawing && (
        <EnteredDialog {...{ language, formats }} entries={open.bought} drawDate={drawing.drawDate} onClose={close} />
      )}
    </div>
  );
}
