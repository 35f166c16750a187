import { CircleCheck, CircleX, FlaskConical, ShieldCheck } from "lucide";
import { type ReactNode, useState } from "react";
import type { Commitment } from "#shared/contracts/drawing-proof.ts";
import type { Verdict } from "#shared/drawings/verify-drawing.ts";
import type { Language } from "#shared/i18n/language.ts";
import { verificationText } from "#shared/i18n/verification.ts";
import { Field } from "#shared/ui/Field.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { Form, Submit } from "./form/Form.tsx";
import { useForm } from "./form/use-form.ts";

interface Props {
  language: Language;
  drawingId: number;
  isSandbox: boolean;
  commitment: Commitment;
  picks: string[];
  ownLine: string | undefined;
  labels: { hash: string; button: string; working: string };
}

export function VerifyDrawing({
  language,
  drawingId,
  isSandbox,
  commitment,
  picks,
  ownLine,
  labels,
}: Props): ReactNode {
  const text = verificationText[language];
  const [verdict, setVerdict] = useState<Verdict | "unreachable" | null>(null);
  const form = useForm<"hash">({
    language,
    async submit({ hash }) {
      setVerdict(null);
      const options = { mailedHash: hash.trim() || undefined, ownLine, terms: commitment, allowSandbox: isSandbox };
      const verifying = import("../scripts/verify-in-browser.ts").then(({ verifyInBrowser }) =>
        verifyInBrowser(drawingId, picks, options),
      );
      setVerdict(await verifying.catch(() => "unreachable" as const));
    },
  });

  return (
    <Form form={form}>
      <Field {...form.field("hash")} label={labels.hash} autoComplete="off" autoCapitalize="none" spellCheck={false} />
      <Submit form={form}>
        <Icon shape={ShieldCheck} />
        {form.isBusy ? labels.working : labels.button}
      </Submit>
      {verdict === "unreachable" && <Notice isError>{text.unreachable}</Notice>}
      <div role="status" className="verdict">
        {verdict && verdict !== "unreachable" && (
          <>
            <strong data-failed={verdict.failed ?? undefined}>
              {verdict.failed ? text.notVerified : text.verified}
            </strong>
            <ul className="plain-list">
              {verdict.passed.map((check) => (
                <li key={check}>
                  <Icon shape={check === "chain" && isSandbox ? FlaskConical : CircleCheck} />
                  {check === "chain" && isSandbox ? text.sandboxChain : text.passed[check]}
                </li>
              ))}
              {verdict.failed && (
                <li data-failed>
                  <Icon shape={CircleX} />
                  {text.failed[verdict.failed]}
                </li>
              )}
            </ul>
          </>
        )}
      </div>
    </Form>
  );
}
