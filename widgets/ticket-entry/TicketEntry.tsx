import { Camera, CircleQuestionMark } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { formatsFor } from "#shared/i18n/formats.ts";
import { TICKET_KINDS, type TicketFault } from "#shared/rules/ticket-code.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Field } from "#shared/ui/Field.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { Tabs } from "#shared/ui/Tabs.tsx";
import { AccountButton } from "../runtime/AccountButton.tsx";
import { ClubGate } from "../runtime/ClubGate.tsx";
import { useOnDemand } from "../runtime/use-on-demand.ts";
import type { TicketEntryProps, View } from "./props.ts";
import { Results } from "./Results.tsx";
import { useTicketEntry } from "./use-ticket-entry.ts";
import { useTicketForm } from "./use-ticket-form.ts";

const SHAPES = {
  scratch: "0000-000000-000",
  draw: "AAAAA-AAAAA-AAAAA-AAAAA-AAAAA",
  quickCard: "0000-0000-0000-0000-0000-0000",
};

function Card(view: View): ReactNode {
  const { club, session, text, language, addStyles } = view;
  const form = useTicketForm(session?.playerTag);
  const [isStack, setStack] = useState(false);
  const readStack = (): void => setStack(Boolean(form.field("stack")?.checked));
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, for a tick from before the script arrived
  useEffect(readStack, []);
  const [aid, setAid] = useState<"help" | "scanner">();
  const state = useTicketEntry(view, form, isStack);
  const { feedback, setFeedback, allowance } = state;
  const { kind } = form;

  const closeAid = (): void => setAid(undefined);
  const openAid = (next: typeof aid): void => {
    if (feedback.error === text.loadFailed) setFeedback({});
    setAid(next);
  };
  const onLoadFailure = (): void => {
    closeAid();
    setFeedback({ error: text.loadFailed });
  };
  const help = useOnDemand(() => import("./help/Help.tsx"), aid === "help", addStyles, onLoadFailure);
  const scanner = useOnDemand(() => import("./scanner/Scanner.tsx"), aid === "scanner", addStyles, onLoadFailure);
  // Fetched while the first ticket is on its way.
  const success = useOnDemand(
    () => import("./success/Success.tsx"),
    feedback.success ?? state.submissions.length,
    addStyles,
  );

  const faultIn = (field: TicketFault["field"]): string | false =>
    feedback.fault?.field === field && text.fault(feedback.fault, kind);
  const hasQuickCards = (session ?? club).flags.includes("QUICKCARD_V1");
  const numberField = { autoComplete: "off", autoCapitalize: "characters", spellCheck: false, required: true };

  return (
    <div className="card" part="card">
      <div className="top">
        <div>
          <h2 part="heading">{text.heading}</h2>
          <p className="fine">{text.offer(club.name, club.pointsPerDollar)}</p>
        </div>
        {club.partnerScopes && (
          <AccountButton
            isSignedIn={Boolean(session)}
            {...{ language, text }}
            onFailure={(error) => setFeedback({ error })}
          />
        )}
      </div>
      <Tabs
        panelId="ticket"
        label={text.kindsLabel}
        keys={TICKET_KINDS.slice(0, hasQuickCards ? 3 : 2)}
        names={text.kinds}
        selected={kind}
        onSelect={(next) => {
          form.fill({ ...form.read(), kind: next });
          setFeedback({});
        }}
      />
      <div id="ticket" role="tabpanel" aria-labelledby={`ticket-${kind}`}>
        {/* Until the script arrives, this method makes Enter do nothing, where GET would put the numbers in the address. */}
        <form
          ref={form.element}
          method="dialog"
          noValidate
          onInput={(event) => {
            form.onEdit(event.nativeEvent as InputEvent);
            // A success whose dialog is still loading would otherwise open over the next ticket.
            if (feedback.fault || feedback.error || feedback.success) setFeedback({});
          }}
          onSubmit={(event) => {
            event.preventDefault();
            state.enter();
            if (isStack && !aid && !form.read().code) form.field("code")?.focus();
          }}
        >
          <div className={`numbers ${kind}`}>
            <Field
              name="code"
              label={text.code}
              placeholder={SHAPES[kind]}
              inputMode={kind === "draw" ? "text" : "numeric"}
              fault={faultIn("code")}
              {...numberField}
            />
            <Field
              name="validationCode"
              label={text.validationCode}
              placeholder="000"
              inputMode="numeric"
              fault={faultIn("validationCode")}
              {...numberField}
            />
          </div>
          <div className="aids">
            <Button aria-expanded={aid === "scanner"} onClick={() => openAid(aid ? undefined : "scanner")}>
              <Icon shape={Camera} />
              {text.scan}
            </Button>
            <Button look="quiet" onClick={() => openAid("help")}>
              <Icon shape={CircleQuestionMark} />
              {text.help}
            </Button>
          </div>
          {aid === "scanner" && scanner && (
            <scanner.Scanner
              {...{ view, form, isStack }}
              last={state.submissions.at(-1)}
              onEnter={state.enter}
              onClose={closeAid}
            />
          )}
          <label className="check">
            <input type="checkbox" name="stack" onChange={readStack} />
            {text.stack}
          </label>
          {feedback.error && <Notice isError>{feedback.error}</Notice>}
          {feedback.isSigningIn && <Notice>{text.finishSigningIn}</Notice>}
          <Button look="primary" type="submit" part="button submit" aria-describedby="consent">
            {text.enter}
          </Button>
          <p id="consent" className="fine">
            {text.consent(club.minimumAge, club.region)} <b>{text.keepTicket}</b>
          </p>
        </form>
      </div>
      <Results view={view} state={state} Reveal={success?.RevealButton} />
      <p className="fine foot">
        {session && <span>{allowance ? text.allowance(allowance) : "\u00a0"}</span>}
        <span>{text.playResponsibly(club.minimumAge, club.helpline)}</span>
      </p>
      {aid === "help" && help && <help.Help {...{ view, kind }} onClose={closeAid} />}
      {feedback.success && success && (
        <success.Success
          view={view}
          entry={feedback.success}
          onClose={(hasMore) => {
            setFeedback({});
            if (!hasMore) return;
            if (!isStack) form.field("stack")?.click();
            form.field("code")?.focus();
          }}
        />
      )}
    </div>
  );
}

export function TicketEntry(props: TicketEntryProps): ReactNode {
  return (
    <ClubGate scope="tickets" {...props}>
      {(membership) => (
        <Card {...props} {...membership} formats={formatsFor(props.language, membership.club.timeZone)} />
      )}
    </ClubGate>
  );
}
