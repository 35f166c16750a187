import { CircleAlert, CircleCheck, Hourglass, KeyRound, PartyPopper } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { problemIn, request } from "#shared/client/request.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { recoveryText } from "#shared/i18n/recovery.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Form, Submit } from "../form/Form.tsx";
import { PasswordField } from "../form/PasswordField.tsx";
import { useForm } from "../form/use-form.ts";
import { Outcome } from "../Outcome.tsx";
import { ACTIVATION_CHANNEL } from "./between-pages.ts";

const LOOKS = {
  done: { shape: PartyPopper, tone: "good", onward: "signIn" },
  held: { shape: Hourglass, tone: undefined, onward: "home" },
  "key.used": { shape: CircleCheck, tone: "good", onward: "signIn" },
  "key.expired": { shape: Hourglass, tone: "bad", onward: "resend" },
  "key.invalid": { shape: CircleAlert, tone: "bad", onward: "resend" },
} as const;

type Result = { kind: keyof typeof LOOKS; points?: number } | { error: string; needsPassword: boolean };

/** The script spends the key, so that a mail scanner's bare GET does not. */
export function Activation({ language, mailedKey: key }: { language: Language; mailedKey: string }): ReactNode {
  const text = recoveryText[language];
  const [result, setResult] = useState<Result | null>(key ? null : { kind: "key.invalid" });

  async function send(password?: string): Promise<void> {
    const { held, points } = await request("POST /activations", { body: { key, password } }, { language });
    setResult({ kind: held ? "held" : "done", points });
    if (!held) new BroadcastChannel(ACTIVATION_CHANNEL).postMessage(null);
  }
  const form = useForm<"password">({ language, submit: ({ password }) => send(password) });

  async function activate(): Promise<void> {
    setResult(null);
    try {
      await send();
    } catch (failure) {
      const { key: kind = "", title = formText[language].unreachable } = problemIn(failure) ?? {};
      setResult(
        kind in LOOKS
          ? { kind: kind as keyof typeof LOOKS }
          : { error: title, needsPassword: kind === "key.passwordNeeded" },
      );
    }
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, on arrival
  useEffect(() => void (key && activate()), []);

  if (!result) return <Outcome shape={Hourglass} title={text.activating} />;
  if ("error" in result && result.needsPassword) {
    return (
      <Outcome shape={KeyRound} title={text.activate}>
        <p>{result.error}</p>
        <Form form={form}>
          <PasswordField {...form.field("password")} language={language} label={formText[language].password} />
          <Submit form={form} disabled={!form.values.password}>
            {text.activate}
          </Submit>
        </Form>
        <a href="/register">{text.registerAgain}</a>
      </Outcome>
    );
  }
  if ("error" in result) {
    return (
      <Outcome shape={CircleAlert} tone="bad" title={text.activationFailed}>
        <p>{result.error}</p>
        <Button look="primary" onClick={activate}>
          {text.tryAgain}
        </Button>
        <a className="button" href="/login">
          {text.signIn}
        </a>
        <a className="button" href="/activate-email">
          {text.ask.activation.submit}
        </a>
      </Outcome>
    );
  }
  const { shape, tone, onward } = LOOKS[result.kind];
  const { title, body } = text.activation[result.kind];
  const ways = {
    signIn: ["/login", text.signIn],
    home: ["/", text.home],
    resend: ["/activate-email", text.ask.activation.submit],
  };
  const [path, label] = ways[onward];
  return (
    <Outcome shape={shape} tone={tone} title={title}>
      <p>
        {body} {result.points ? <b>{text.pointsWaiting(result.points.toLocaleString(`${language}-US`))}</b> : null}
      </p>
      <a className="button primary" href={path}>
        {label}
      </a>
    </Outcome>
  );
}
