import { type ReactNode, useState } from "react";
import { call } from "#shared/client/call.ts";
import type { LimitStanding } from "#shared/contracts/store.ts";
import { formText } from "#shared/i18n/form.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import type { Language } from "#shared/i18n/language.ts";
import { storePagesText } from "#shared/i18n/store-pages.ts";
import { LIMIT_PERIODS, type LimitPeriod, MAX_LIMIT_CENTS, typedCents } from "#shared/rules/purchase-limits.ts";
import { Field } from "#shared/ui/Field.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { showMessage } from "../../scripts/message-bar.ts";
import { Form, Submit } from "../form/Form.tsx";
import { useForm } from "../form/use-form.ts";

interface PurchaseLimitsProps {
  language: Language;
  timeZone: string;
  limits: LimitStanding[];
}

/** What the player last asked for, whether or not it counts yet. */
const chosenCents = ({ next, ownCents }: LimitStanding): number | null => (next ? next.cents : ownCents);

export function PurchaseLimits({ language, timeZone, limits }: PurchaseLimitsProps): ReactNode {
  const text = storePagesText[language].limits;
  const { money, dayAndTime } = formatsFor(language, timeZone);
  const [standings, setStandings] = useState(limits);
  const faultOf = (typed: string): string | false =>
    typed.trim() !== "" && (typedCents(typed) ?? Infinity) > MAX_LIMIT_CENTS && text.invalid(money(MAX_LIMIT_CENTS));

  const form = useForm<LimitPeriod>({
    language,
    check: (values) => Object.fromEntries(LIMIT_PERIODS.map((period) => [period, faultOf(values[period])])),
    async submit(values) {
      // Only what was changed here, so that a page left open does not undo a limit set elsewhere.
      const changed = standings.filter((standing) => typedCents(values[standing.period]) !== chosenCents(standing));
      const body = Object.fromEntries(changed.map(({ period }) => [period, typedCents(values[period])]));
      setStandings((await call("PATCH /me/purchase-limits", { body }, { language })).items);
      showMessage(text.saved, "success", 5);
    },
  });

  return (
    <Form form={form}>
      <p>{text.intro}</p>
      {standings.map((standing) => {
        const { period, clubCents, ownCents, next, usedCents, heldCents } = standing;
        const cents = chosenCents(standing);
        const notes = [
          text.used[period](money(usedCents)),
          heldCents > 0 && text.held(money(heldCents)),
          clubCents !== null && text.ofClub(money(clubCents)),
        ];
        return (
          <Field
            key={`${period} ${cents}`}
            {...form.field(period)}
            label={text.labels[period]}
            defaultValue={cents === null ? "" : money(cents).slice(1)}
            inputMode="decimal"
            autoComplete="off"
          >
            <p className="fine">{notes.filter(Boolean).join(" ")}</p>
            {next && (
              <Notice>
                {text.waiting(
                  money(ownCents ?? 0),
                  next.cents === null ? null : money(next.cents),
                  dayAndTime(next.from),
                )}
              </Notice>
            )}
          </Field>
        );
      })}
      <div className="actions">
        <Submit form={form}>{formText[language].save}</Submit>
      </div>
    </Form>
  );
}
