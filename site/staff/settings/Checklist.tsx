import { Circle, CircleCheck, CircleDashed } from "lucide";
import { type ReactNode, useState } from "react";
import type { SetupStep } from "#shared/contracts/setup.ts";
import { setupText } from "#shared/i18n/staff/setup.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { Badge, language, Panel, session, staffCall, titleOf, useAnswer } from "../kit/index.ts";
import "./checklist.css";

const text = setupText[language];

const ICONS = { done: CircleCheck, toDo: Circle, optional: CircleDashed };
const PATHS: Partial<Record<SetupStep["name"], string>> = {
  brand: "/staff/settings/brand?setup",
  region: "/staff/settings/region?setup",
  terms: "/staff/pages/new?name=terms_conditions",
  game: "/staff/games/new",
  tickets: "/staff/imports/tickets",
  promotion: "/staff/promotions/new",
  reward: "/staff/rewards/new",
};

function pathFor(name: SetupStep["name"], lack: SetupStep["lack"]): string | undefined {
  if (lack === "privacy") return "/staff/pages/new?name=privacy";
  return lack === "unpublished" ? PATHS[name]?.replace(/\/new$/, "") : PATHS[name];
}

interface Outcome {
  isError: boolean;
  said: string;
}

function MailTest({ isNext, onDone }: { isNext: boolean; onDone(outcome: Outcome): void }): ReactNode {
  const [isBusy, setBusy] = useState(false);
  async function send(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    try {
      const { failure } = await staffCall("POST /staff/mail-tests", {});
      onDone({ isError: Boolean(failure), said: failure ? text.mailFailed(failure) : text.mailSent(session.email) });
    } catch (error) {
      onDone({ isError: true, said: titleOf(error) });
    }
    setBusy(false);
  }
  return (
    <Button look={isNext ? "primary" : undefined} aria-busy={isBusy} onClick={send}>
      {text.steps.mail.action}
    </Button>
  );
}

function Step({ name, status, lack, isNext }: SetupStep & { isNext: boolean }): ReactNode {
  const [outcome, setOutcome] = useState<Outcome>();
  const { title, about, action } = text.steps[name];
  const hasDrafts = lack === "unpublished";
  const path = pathFor(name, lack);
  return (
    <li className={status}>
      <Icon shape={ICONS[status]} />
      <div>
        <p>
          <b>{title}</b>{" "}
          {status === "optional" ? (
            <Badge>{text.statuses.optional}</Badge>
          ) : (
            <span className="spoken">{text.statuses[status]}</span>
          )}
        </p>
        {status !== "done" && <p className="hint">{about}</p>}
        {lack && <p className="lack">{text.lacks[lack]}</p>}
        {outcome && <Notice isError={outcome.isError}>{outcome.said}</Notice>}
      </div>
      {name === "mail" && lack !== "mailServer" && <MailTest isNext={isNext} onDone={setOutcome} />}
      {path && status !== "done" && (
        <a className={isNext ? "button primary" : "button"} href={path}>
          {hasDrafts ? text.openDrafts : action}
        </a>
      )}
    </li>
  );
}

export function Checklist({ steps, title }: { steps: SetupStep[]; title?: string }): ReactNode {
  const counted = steps.filter(({ status }) => status !== "optional");
  const done = counted.filter(({ status }) => status === "done").length;
  const next = steps.find(({ status }) => status === "toDo");
  return (
    <Panel title={title}>
      <label className="checklist-progress">
        {next ? text.progress(done, counted.length) : text.ready}
        <progress value={done} max={counted.length} />
      </label>
      <ol className="plain-list checklist">
        {steps.map((step) => (
          <Step key={step.name} {...step} isNext={step === next} />
        ))}
      </ol>
    </Panel>
  );
}

/** On the overview, for as long as a step is left. It stays until the page is left, so that the last step is seen to end. */
export function SetupReminder(): ReactNode {
  const steps = useAnswer("GET /staff/setup", {}).answer?.steps;
  const [isShown, setShown] = useState(false);
  if (!isShown && steps?.some(({ status }) => status === "toDo")) setShown(true);
  return isShown && steps && <Checklist steps={steps} title={text.title} />;
}
