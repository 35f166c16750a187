import { CircleCheckBig } from "lucide";
import { type ReactNode, useEffect, useRef } from "react";
import { earningText } from "#shared/i18n/earning.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { PointsDialog } from "#shared/ui/PointsDialog.tsx";
import { Checkbox } from "../form/controls.tsx";
import { Submit } from "../form/Form.tsx";
import type { Earning } from "./use-earning.ts";

type Props = { earning: Earning };

export function Terms({ earning: { form, language, termsUrl } }: Props): ReactNode {
  const text = earningText[language];
  const label = (
    <>
      {text.acceptTerms}{" "}
      <a href={termsUrl ?? ""} target="_blank" rel="noopener">
        {text.terms}
      </a>
    </>
  );
  return termsUrl && <Checkbox key={termsUrl} label={label} {...form.field("acceptsTerms")} />;
}

/** The end of an activity's form: its terms, its button, and what is left of its cap. */
export function Finish({ earning, label, children }: Props & { label: string; children?: ReactNode }): ReactNode {
  const { form, language, isGuest, cap } = earning;
  const text = earningText[language];
  const isPartUsed = cap && cap.remaining > 0 && cap.remaining < cap.count;
  return (
    <>
      <Terms earning={earning} />
      <div className="actions">
        {children}
        <Submit form={form}>{label}</Submit>
      </div>
      {isGuest && <p className="fine">{text.signInFirst}</p>}
      {isPartUsed && <p className="fine">{text.left(cap.remaining)}</p>}
    </>
  );
}

export function LimitReached({ earning: { language, cap } }: Props): ReactNode {
  const text = earningText[language];
  if (!cap?.limitReached) return null;
  return (
    <div className="limit-reached">
      <Icon shape={CircleCheckBig} />
      <p>
        <b>{text.limitReached}</b>{" "}
        {cap.resetsOn ? text.comeBack(formatsFor(language, "UTC").day(cap.resetsOn)) : text.finished}
      </p>
      <a className="button" href="/earn">
        {text.more}
      </a>
    </div>
  );
}

/** Says how a try went. It takes the focus, since the button that had it may be gone. */
export function Verdict({ isGood = true, children }: { isGood?: boolean; children: ReactNode }): ReactNode {
  const sentence = useRef<HTMLParagraphElement>(null);
  useEffect(() => sentence.current?.focus(), []);
  return (
    <p ref={sentence} className={isGood ? "notice success" : "notice"} role="status" tabIndex={-1}>
      {children}
    </p>
  );
}

/** With `leaves`, closing it goes on to the other activities once this one has no more to give. */
export function Celebration({ earning, leaves }: Props & { leaves?: boolean }): ReactNode {
  const { language, earned, cap, dismiss } = earning;
  if (!earned) return null;
  const close = (): void => (leaves && cap?.limitReached ? location.assign("/earn") : dismiss());
  return (
    <PointsDialog language={language} points={earned.points} onClose={close}>
      <p>{inLanguage(earned.title, language)}</p>
      {earned.bonus && <p className="fine">{earningText[language].bonus(inLanguage(earned.bonus, language))}</p>}
    </PointsDialog>
  );
}
