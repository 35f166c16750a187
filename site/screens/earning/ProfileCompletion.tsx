import { Check, CircleDashed } from "lucide";
import type { ReactNode } from "react";
import { earningText } from "#shared/i18n/earning.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { Form } from "../form/Form.tsx";
import { Celebration, Finish, LimitReached } from "./Earning.tsx";
import { type ScreenProps, useEarning } from "./use-earning.ts";

export function ProfileCompletion(props: ScreenProps<"profile">): ReactNode {
  const missing: string[] = props.activity.task.missing;
  const { profile: text, claim } = earningText[props.language];
  const earning = useEarning(props, { submit: ({ complete }) => complete() });
  return (
    <>
      <ul className="plain-list checklist">
        {Object.entries(text.parts).map(([part, name]) => (
          <li key={part} className={missing.includes(part) ? "mark" : "mark right"}>
            <Icon shape={missing.includes(part) ? CircleDashed : Check} />
            <span>{name}</span>
            <b>{missing.includes(part) ? text.missing : text.added}</b>
          </li>
        ))}
      </ul>
      {missing.length > 0 && (
        <a className="button primary" href="/settings/profile-completion">
          {text.open}
        </a>
      )}
      {missing.length === 0 && !earning.cap?.limitReached && (
        <Form form={earning.form}>
          <p>{text.complete}</p>
          <Finish earning={earning} label={claim} />
        </Form>
      )}
      <LimitReached earning={earning} />
      <Celebration earning={earning} leaves />
    </>
  );
}
