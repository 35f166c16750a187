import type { ReactNode } from "react";
import { earningText } from "#shared/i18n/earning.ts";
import { Form } from "../form/Form.tsx";
import { Celebration, Finish, LimitReached } from "./Earning.tsx";
import { type ScreenProps, useEarning } from "./use-earning.ts";

export function EmailSignUp(props: ScreenProps<"emailSignUp">): ReactNode {
  const { isSubscribed } = props.activity.task;
  const { email: text, claim } = earningText[props.language];
  const earning = useEarning(props, { submit: ({ complete }) => complete() });
  return (
    <>
      {!earning.cap?.limitReached && (
        <Form form={earning.form}>
          <p>{isSubscribed ? text.subscribed : text.consent}</p>
          <Finish earning={earning} label={isSubscribed ? claim : text.signUp} />
        </Form>
      )}
      <LimitReached earning={earning} />
      <Celebration earning={earning} leaves />
    </>
  );
}
