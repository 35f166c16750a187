import { MailCheck } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { request } from "#shared/client/request.ts";
import type { Language } from "#shared/i18n/language.ts";
import { registrationText } from "#shared/i18n/registration.ts";
import { Button } from "#shared/ui/Button.tsx";
import { noticePath } from "../../paths.ts";
import { Form } from "../form/Form.tsx";
import { useForm } from "../form/use-form.ts";
import { Outcome } from "../Outcome.tsx";
import { ACTIVATION_CHANNEL } from "./between-pages.ts";

interface VerifyStepProps {
  language: Language;
  email: string;
  /** The sign-in page that leads back to where the guest came from. */
  signInPath: string;
  isDemo: boolean;
}

export function VerifyStep({ language, email, signInPath, isDemo }: VerifyStepProps): ReactNode {
  const text = registrationText[language];
  const [isResent, setResent] = useState(false);
  const form = useForm({
    language,
    submit: () => request("POST /activation-mails", { body: { email } }, { language }).then(() => setResent(true)),
  });

  useEffect(() => {
    const news = new BroadcastChannel(ACTIVATION_CHANNEL);
    news.onmessage = () => location.replace(noticePath("activated", signInPath));
    return () => news.close();
  }, [signInPath]);

  return (
    <Outcome shape={MailCheck} title={text.verify} isNested>
      <p>
        {text.sentTo} <b>{email}</b>. {text.openIt}
      </p>
      {isDemo && (
        <a className="button" href={`/demo/mail?to=${encodeURIComponent(email)}`} target="_blank" rel="noopener">
          {text.mailbox}
        </a>
      )}
      <a className="button primary" href={signInPath}>
        {text.signIn}
      </a>
      <Form form={form}>
        <p className="fine" role="status">
          {isResent ? text.resent : text.notThere}
        </p>
        <Button look="quiet" type="submit" aria-busy={form.isBusy}>
          {text.resend}
        </Button>
      </Form>
    </Outcome>
  );
}
