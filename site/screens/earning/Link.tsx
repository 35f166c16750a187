import { type ReactNode, useState } from "react";
import { earningText } from "#shared/i18n/earning.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { sitePath } from "#shared/rules/site-path.ts";
import { Form } from "../form/Form.tsx";
import { Celebration, Finish, LimitReached } from "./Earning.tsx";
import { type ScreenProps, useEarning } from "./use-earning.ts";

/** Another site's page or video opens in its own tab, so that ours asks nothing of a third party. */
export function Link(props: ScreenProps<"link">): ReactNode {
  const { language, isGuest, activity } = props;
  const { url, isVideo, captionsUrl } = activity.task;
  const text = earningText[language];
  const isLocal = sitePath(url) !== null;
  const playsHere = isVideo && isLocal;
  const label = isVideo ? text.link.watch : text.link.open;
  const [isWatched, setWatched] = useState(false);
  const earning = useEarning(props, {
    async submit({ complete }) {
      if (!isGuest && !playsHere) open(url, "_blank", "noopener");
      await complete();
    },
  });
  const isOver = earning.cap?.limitReached;

  return (
    <>
      <Form form={earning.form}>
        {playsHere && (
          <video
            src={url}
            poster={activity.imageUrl ?? undefined}
            controls
            playsInline
            preload="none"
            onEnded={({ currentTarget }) => {
              setWatched(true);
              if (!isGuest && !isOver) currentTarget.closest("form")?.requestSubmit();
            }}
          >
            <track
              kind="captions"
              src={captionsUrl ? inLanguage(captionsUrl, language) : undefined}
              label={text.link.captions}
              default={Boolean(captionsUrl)}
            />
          </video>
        )}
        {!isOver && (
          <p>{playsHere ? text.link.toTheEnd : text.link.opens(isLocal ? text.link.thisSite : new URL(url).host)}</p>
        )}
        {!isOver && !playsHere && <Finish earning={earning} label={label} />}
        {!isOver && playsHere && (isWatched || isGuest) && (
          <Finish earning={earning} label={isGuest ? text.signIn : text.claim} />
        )}
        {isOver && !playsHere && (
          <a className="button" href={url} target="_blank" rel="noopener">
            {label}
          </a>
        )}
      </Form>
      <LimitReached earning={earning} />
      <Celebration earning={earning} leaves />
    </>
  );
}
