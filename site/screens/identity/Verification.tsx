import { CircleAlert, Hourglass, IdCard, RotateCcw, ScanLine, ShieldAlert, ShieldCheck } from "lucide";
import { type ReactNode, useState } from "react";
import { call } from "#shared/client/call.ts";
import type { Identity } from "#shared/contracts/identity.ts";
import { StepHeading } from "#shared/flows/clearance/StepHeading.tsx";
import type { StepProps } from "#shared/flows/clearance/show-step.tsx";
import { formText } from "#shared/i18n/form.ts";
import { identityText } from "#shared/i18n/identity.ts";
import { rejectionText } from "#shared/i18n/identity-rejections.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Form, Submit } from "../form/Form.tsx";
import { useForm } from "../form/use-form.ts";
import { DetailsForm } from "./DetailsForm.tsx";
import { DocumentForm } from "./DocumentForm.tsx";
import { useIdentity } from "./use-identity.ts";

const LOOKS = {
  inProgress: { icon: Hourglass, tone: "waiting" },
  verified: { icon: ShieldCheck, tone: "good" },
  error: { icon: ShieldAlert, tone: "bad" },
  dataExpired: { icon: RotateCcw },
  maxAttemptsReached: { icon: IdCard },
  manualEntry: { icon: ScanLine, tone: "waiting" },
  manualFailed: { icon: ShieldAlert, tone: "bad" },
  inReview: { icon: Hourglass },
} as const;

interface StandingProps extends StepProps {
  identity: Identity;
  onChange(identity: Identity): void;
  choose(form: "details" | "document"): void;
}

/** Where the player stands, and a button for each way on. */
function Standing({ language, identity, onChange, choose, finish }: StandingProps): ReactNode {
  const text = identityText[language];
  const { state, open, attemptsLeft, scanUrl, reason, provider } = identity;
  const shown = state === "dataEntry" || state === "alreadyVerified" ? "error" : state;
  const { title, body } = text.states[shown];
  const scan = useForm({ language, submit: () => call("POST /me/identity/scans", {}, { language }).then(onChange) });
  const isDocumentFirst = open[0] === "document" && !scanUrl && state !== "inReview";
  const why = state === "alreadyVerified" ? text.alreadyVerified : reason ? rejectionText[language][reason] : body;

  return (
    <>
      <StepHeading {...LOOKS[shown]} title={title}>
        {why} {state === "error" && <b>{text.attemptsLeft(attemptsLeft)}</b>}
      </StepHeading>
      <Form form={scan} className="step-actions">
        {scanUrl && (
          <a className="button primary" href={scanUrl} target="_blank" rel="noreferrer">
            {text.openScan}
          </a>
        )}
        {open.includes("check") && (
          <Button look="primary" onClick={() => choose("details")}>
            {state === "dataExpired" ? text.continue : text.tryAgain}
          </Button>
        )}
        {open.includes("scan") && <Submit form={scan}>{text.startScan}</Submit>}
        {open.includes("document") && (
          <Button
            look={isDocumentFirst ? "primary" : undefined}
            onClick={() => choose(provider ? "document" : "details")}
          >
            {state === "inReview" ? text.sendAnother : text.sendInstead}
          </Button>
        )}
        <Button look={state === "verified" ? "primary" : undefined} onClick={() => finish(state === "verified")}>
          {state === "verified" ? text.continue : text.close}
        </Button>
      </Form>
    </>
  );
}

/** The whole of identity verification, for a dialog or a page. The club keeps the state; this only chooses the form. */
export function Verification({ language, finish }: StepProps): ReactNode {
  const text = identityText[language];
  const { identity, details, isUnreachable, show, load } = useIdentity(language);
  const [chosen, choose] = useState<"details" | "document">();
  const step = { language, finish };

  if (!identity || !details) {
    return (
      <>
        <StepHeading icon={isUnreachable ? CircleAlert : Hourglass} title={text.pageTitle}>
          {isUnreachable ? formText[language].unreachable : text.loading}
        </StepHeading>
        <div className="step-actions">
          {isUnreachable && (
            <Button look="primary" onClick={load}>
              {text.tryAgain}
            </Button>
          )}
          <Button onClick={() => finish(false)}>{text.close}</Button>
        </div>
      </>
    );
  }

  function onChange(next: Identity): void {
    choose(undefined);
    show(next);
  }
  const form = identity.state === "verified" ? undefined : (chosen ?? (identity.state === "dataEntry" && "details"));
  if (form === "document") return <DocumentForm {...step} onChange={onChange} onEdit={() => choose("details")} />;
  if (form !== "details") return <Standing {...step} identity={identity} onChange={onChange} choose={choose} />;
  const provider = identity.open.includes("check") ? identity.provider : null;
  return (
    <DetailsForm
      {...step}
      {...details}
      provider={provider}
      onChecked={onChange}
      onDocument={() => choose("document")}
    />
  );
}
