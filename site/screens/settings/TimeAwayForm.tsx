import { type ReactNode, useState } from "react";
import { call } from "#shared/client/call.ts";
import type { Language } from "#shared/i18n/language.ts";
import { settingsText } from "#shared/i18n/settings/index.ts";
import { EXCLUSION_YEARS, MAX_BREAK_DAYS } from "#shared/rules/time-away.ts";
import { Button } from "#shared/ui/Button.tsx";
import { noticePath } from "../../paths.ts";
import { ConfirmDialog } from "../form/ConfirmDialog.tsx";
import { Select } from "../form/controls.tsx";
import { Form } from "../form/Form.tsx";
import { useForm } from "../form/use-form.ts";

const LENGTHS = { days: Array.from({ length: MAX_BREAK_DAYS }, (_, place) => place + 1), years: EXCLUSION_YEARS };

export function TimeAwayForm({ language, unit }: { language: Language; unit: keyof typeof LENGTHS }): ReactNode {
  const text = settingsText[language].timeAway;
  const [count, setCount] = useState(0);
  const choosing = useForm<typeof unit>({ language, submit: async (values) => setCount(Number(values[unit])) });
  const confirming = useForm({
    language,
    async submit() {
      const body = unit === "days" ? { days: count } : { years: count as (typeof EXCLUSION_YEARS)[number] };
      await call("POST /me/exclusion", { body }, { language });
      location.assign(noticePath("timeAwayBegun", location.pathname));
    },
  });

  return (
    <>
      <Form form={choosing}>
        <Select name={unit} label={unit === "days" ? text.breakLength : text.exclusionLength}>
          {LENGTHS[unit].map((length) => (
            <option key={length} value={length}>
              {text[unit](length)}
            </option>
          ))}
        </Select>
        <Button type="submit" disabled={!choosing.isReady}>
          {unit === "days" ? text.startBreak : text.exclude}
        </Button>
      </Form>
      {count > 0 && (
        <ConfirmDialog
          language={language}
          form={confirming}
          title={text.ask(text[unit](count))}
          confirmLabel={text.confirm}
          onClose={() => setCount(0)}
        >
          <p>{text.final}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
