import { Sparkles } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { call } from "#shared/client/call.ts";
import { earningText } from "#shared/i18n/earning.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { whenSaved } from "../../scripts/settings-saved.ts";
import { Form } from "../form/Form.tsx";
import { Celebration, Finish } from "./Earning.tsx";
import { type ScreenProps, useEarning } from "./use-earning.ts";

type Props = ScreenProps<"profile" | "emailSignUp">;
type Task = Props["activity"]["task"];

const isDone = (task: Task): boolean => ("missing" in task ? task.missing.length === 0 : task.isSubscribed);

/** Above a settings form: says what saving it earns, and claims that once it has been saved. */
export function SettingsOffer(props: Props): ReactNode {
  const { language, activity } = props;
  const text = earningText[language];
  const [state, setState] = useState<"open" | "done" | "saved">(isDone(activity.task) ? "done" : "open");
  const earning = useEarning(props, { submit: ({ complete }) => complete() });
  const words = activity.type === "profile" ? text.profile : text.email;
  const doneText = activity.type === "profile" ? text.profile.complete : text.email.subscribed;

  useEffect(
    () =>
      whenSaved(async () => {
        const fresh = await call("GET /activities/{id}", { params: { id: activity.id } }).catch(() => null);
        if (fresh) setState(isDone(fresh.task as Task) ? "saved" : "open");
      }),
    [activity.id],
  );
  useEffect(() => {
    if (state === "saved") document.querySelector<HTMLFormElement>("form.offer")?.requestSubmit();
  }, [state]);

  return (
    <>
      {!earning.cap?.limitReached && (
        <Form form={earning.form} className="form offer">
          <p>
            <Icon shape={Sparkles} />
            {state === "open" ? words.offer(activity.points.toLocaleString(`${language}-US`)) : doneText}
          </p>
          {state !== "open" && <Finish earning={earning} label={text.claim} />}
        </Form>
      )}
      <Celebration earning={earning} />
    </>
  );
}
