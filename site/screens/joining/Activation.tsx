import { CircleAlert, CircleCheck, Hourglass, PartyPopper } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { problemIn, request } from "#shared/client/request.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { recoveryText } from "#shared/i18n/recovery.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Outcome } from "../Outcome.tsx";
import { ACTIVATION_CHANNEL } from "./between-pages.ts";

const LOOKS = {
  done: { shape: PartyPopper, tone: "good", onward: "signIn" },
  held: { shape: Hourglass, tone: undefined, onward: "home" },
  "key.used": { shape: CircleCheck, tone: "good", onward: "signIn" },
  "key.expired": { shape: Hourglass, tone: "bad", onward: "resend" },
  "key.invalid": { shape: CircleAlert, tone: "bad", onward: "resend" },
} as const;

type Result = { kind: keyof typeof LOOKS; points?: number } | { error: string };

/** The script spends the key, so that a mail scanner's bare GET does not. */
export function Activation({ language, mailedKey: key }: { language: Language; mailedKey: string }): ReactNode {
  const text = recoveryText[language];
  const [result, setResult] = useState<Result | null>(key ? null : { kind: "key.invalid" });

  async function activate(): Promise<void> {
    setResult(null);
    try {
      const { held, points } = await request("POST /activations", { body: { key } }, { language });
      setResult({ kind: held ? "held" : "done", points });
      if (!held) new BroadcastChannel(ACTIVATION_CHANNEL).postMessage(null);
    } catch (failure) {
      const { key: kind = "", title = formText[language].unreachable } = problemIn(failure) ?? {};
      setResult(kind in LOOKS ? { kind: kind as keyof typeof LOOKS } : { error: title });
    }
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, on arrival
  useEffect(() => void (key && activate()), []);

  if (!result) return <Outcome shape={Hourglass} title={text.activating} />;
  if ("error" in result) {
    return (
      <Outcome shape={CircleAlert} tone="bad" title={text.activationFailed}>
        <p>{result.error}</p>
        <Button look="primary" onClick={activate}>
          {text.tryAgain}
        </Button>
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
