import type { ReactNode } from "react";
import { call } from "#shared/client/call.ts";
import type { CallName, Input } from "#shared/contracts/index.ts";
import type { Language } from "#shared/i18n/language.ts";
import { Button } from "#shared/ui/Button.tsx";
import { noticePath } from "../../paths.ts";
import type { Notice } from "../../visit.ts";
import { Form } from "../form/Form.tsx";
import { useForm } from "../form/use-form.ts";

type CallButtonProps = { [Name in CallName]: { name: Name; input: Input<Name> } }[CallName] & {
  language: Language;
  label: string;
  /** What the button acts on, for those who cannot see its row. */
  subject?: string;
  notice: Notice;
};

/** Makes one call, and then shows the page afresh with a message. */
export function CallButton({ name, input, language, label, subject, notice }: CallButtonProps): ReactNode {
  const form = useForm({
    language,
    submit: () =>
      call(name, input as never, { language }).then(() => location.assign(noticePath(notice, location.pathname))),
  });
  return (
    <Form form={form} className="call-button">
      <Button type="submit" disabled={!form.isReady} aria-busy={form.isBusy}>
        {label}
        {subject && <span className="spoken">: {subject}</span>}
      </Button>
    </Form>
  );
}
