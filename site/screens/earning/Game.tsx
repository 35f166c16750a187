import { type ReactNode, useState } from "react";
import { earningText } from "#shared/i18n/earning.ts";
import { Button } from "#shared/ui/Button.tsx";
import { RevealDialog } from "#widgets/runtime/game-frame/RevealDialog.tsx";
import { Form } from "../form/Form.tsx";
import { Finish, LimitReached } from "./Earning.tsx";
import { type ScreenProps, useEarning } from "./use-earning.ts";

export function Game(props: ScreenProps<"game">): ReactNode {
  const { language } = props;
  const text = earningText[language].game;
  const [unfinished, setUnfinished] = useState(props.activity.task.unfinishedRevealId);
  const [playing, setPlaying] = useState<string | null>(null);
  const earning = useEarning(props, {
    async submit({ complete }) {
      const revealId = (await complete())?.revealId ?? null;
      setUnfinished(revealId);
      setPlaying(revealId);
    },
  });

  return (
    <>
      {(unfinished || !earning.cap?.limitReached) && (
        <Form form={earning.form}>
          <p>{text.about}</p>
          {unfinished ? (
            <Button look="primary" disabled={!earning.form.isReady} onClick={() => setPlaying(unfinished)}>
              {text.resume}
            </Button>
          ) : (
            <Finish earning={earning} label={text.play} />
          )}
        </Form>
      )}
      {!unfinished && <LimitReached earning={earning} />}
      {playing && (
        <RevealDialog
          language={language}
          revealIds={[playing]}
          onFinished={() => setUnfinished(null)}
          onClose={() => setPlaying(null)}
        />
      )}
    </>
  );
}
