import { type ReactNode, useRef, useState } from "react";
import { call } from "#shared/client/call.ts";
import { problemIn } from "#shared/client/request.ts";
import type { ActivitySummary } from "#shared/contracts/activities.ts";
import { earningText } from "#shared/i18n/earning.ts";
import { isPromoCode } from "#shared/rules/promo-code.ts";
import { Field } from "#shared/ui/Field.tsx";
import { Form } from "../form/Form.tsx";
import { Celebration, Finish, LimitReached } from "./Earning.tsx";
import { type ScreenProps, useEarning } from "./use-earning.ts";

type Props = Omit<ScreenProps<"promoCode">, "activity"> & { activity?: ActivitySummary };

export function PromoCode(props: Props): ReactNode {
  const { language, activity } = props;
  const text = earningText[language].code;
  const input = useRef<HTMLInputElement>(null);
  const ownTerms = activity?.terms?.required ? { activityId: activity.id, termsUrl: activity.terms.url } : {};
  // Only the club knows which activity a code belongs to, and so whose terms apply.
  const [terms, setTerms] = useState<{ activityId?: number; termsUrl?: string }>(ownTerms);
  const earning = useEarning(props, {
    termsUrl: terms.termsUrl ?? null,
    check: ({ code = "" }) => ({ code: !isPromoCode(code) && text.invalid }),
    async submit({ send }, data) {
      const body = { code: String(data.get("code")), acceptsTermsOf: terms.activityId };
      try {
        const done = await send(body, (options) => call("POST /code-redemptions", { body }, options));
        if (!done) return;
        input.current?.form?.reset();
        setTerms(ownTerms);
      } catch (failure) {
        const problem = problemIn(failure);
        if (problem?.termsUrl) setTerms(problem);
        throw failure;
      }
    },
  });

  return (
    <>
      {!earning.cap?.limitReached && (
        <Form form={earning.form}>
          <Field
            ref={input}
            className="promo-code"
            label={text.label}
            maxLength={200}
            autoComplete="off"
            autoCapitalize="characters"
            autoCorrect="off"
            spellCheck={false}
            required
            {...earning.form.field("code")}
          >
            <p className="fine">{text.hint}</p>
          </Field>
          <Finish earning={earning} label={text.redeem} />
        </Form>
      )}
      <LimitReached earning={earning} />
      <Celebration earning={earning} leaves />
    </>
  );
}
