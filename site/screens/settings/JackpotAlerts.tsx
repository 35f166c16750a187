import type { ReactNode } from "react";
import { call } from "#shared/client/call.ts";
import type { JackpotAlert } from "#shared/contracts/prizes.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { jackpotAlertText } from "#shared/i18n/jackpot-alerts.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { Field } from "#shared/ui/Field.tsx";
import { showMessage } from "../../scripts/message-bar.ts";
import { Form, Submit } from "../form/Form.tsx";
import { useForm, type Values } from "../form/use-form.ts";

const WHOLE_DOLLARS = /^\$?([1-9]\d{0,10}|[1-9]\d{0,2}(,\d{3}){1,3})(\.00)?$/;

export function JackpotAlerts({ language, games }: { language: Language; games: JackpotAlert[] }): ReactNode {
  const text = jackpotAlertText[language];
  const { money, number } = formatsFor(language, "UTC");
  const filled = (values: Values<string>): { gameId: number; typed: string }[] =>
    games.map(({ gameId }) => ({ gameId, typed: values[`game${gameId}`]?.trim() ?? "" })).filter(({ typed }) => typed);
  const form = useForm<string>({
    language,
    check: (values) =>
      Object.fromEntries(
        filled(values).map(({ gameId, typed }) => [`game${gameId}`, !WHOLE_DOLLARS.test(typed) && text.fault]),
      ),
    async submit(values) {
      const alerts = filled(values).map(({ gameId, typed }) => ({
        gameId,
        amountCents: Number(typed.replace(/[$,]/g, "")) * 100,
      }));
      await call("PUT /me/jackpot-alerts", { body: { alerts } }, { language });
      showMessage(text.saved, "success", 5);
    },
  });

  return (
    <Form form={form} aria-labelledby="jackpot-alerts">
      <h2 id="jackpot-alerts">{text.title}</h2>
      <p className="fine">{text.about}</p>
      <div className="field-row">
        {games.map(({ gameId, name, jackpotCents, amountCents }) => (
          <Field
            key={gameId}
            {...form.field(`game${gameId}`)}
            label={inLanguage(name, language)}
            defaultValue={amountCents === null ? "" : number(Math.ceil(amountCents / 100))}
            inputMode="numeric"
            autoComplete="off"
          >
            {jackpotCents !== null && <p className="fine">{text.now(money(jackpotCents))}</p>}
          </Field>
        ))}
      </div>
      <div className="actions">
        <Submit form={form}>{text.save}</Submit>
      </div>
    </Form>
  );
}
