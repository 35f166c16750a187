import { Camera, IdCard } from "lucide";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { sendFile } from "#shared/client/send-file.ts";
import { sessionStore } from "#shared/client/session-store.ts";
import type { Identity } from "#shared/contracts/identity.ts";
import { StepHeading } from "#shared/flows/clearance/StepHeading.tsx";
import type { StepProps } from "#shared/flows/clearance/show-step.tsx";
import { clearanceText } from "#shared/i18n/clearance.ts";
import { formText } from "#shared/i18n/form.ts";
import { identityText } from "#shared/i18n/identity.ts";
import { DOCUMENT_DAYS, MAX_DOCUMENT_BYTES, MAX_DOCUMENT_MEGABYTES } from "#shared/rules/identity.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Form, Submit } from "../form/Form.tsx";
import { useForm } from "../form/use-form.ts";

interface DocumentFormProps extends StepProps {
  onChange(identity: Identity): void;
  onEdit(): void;
}

/** On a canvas, since the page's content security policy admits no `blob:` picture. */
function Preview({ file, label }: { file: File; label: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const draw = (picture: ImageBitmap | null): void => {
      if (!canvas.current) return;
      Object.assign(canvas.current, { width: picture?.width ?? 0, height: picture?.height ?? 0 });
      canvas.current.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
    };
    createImageBitmap(file, { resizeWidth: 800, resizeQuality: "high" }).then(draw, () => draw(null));
  }, [file]);
  return <canvas ref={canvas} role="img" aria-label={label} />;
}

export function DocumentForm({ language, onChange, onEdit, finish }: DocumentFormProps): ReactNode {
  const { document: text, editDetails } = identityText[language];
  const [file, setFile] = useState<File>();
  const [percent, setPercent] = useState(0);
  const [closing] = useState(() => new AbortController());
  useEffect(() => () => closing.abort(), [closing]);

  const form = useForm<"photo">({
    language,
    check: () => ({
      photo: file ? file.size > MAX_DOCUMENT_BYTES && text.tooLarge(MAX_DOCUMENT_MEGABYTES) : text.missing,
    }),
    async submit() {
      const options = { language, signal: closing.signal, onProgress: setPercent };
      onChange(await sendFile("POST /me/identity/documents", {}, file as File, options));
    },
  });
  const { fault } = form.field("photo");

  return (
    <>
      <StepHeading icon={IdCard} title={text.title}>
        {text.body}
      </StepHeading>
      <Form form={form}>
        <label className="photo-picker">
          <input
            className="spoken"
            type="file"
            name="photo"
            accept="image/jpeg,image/png"
            aria-invalid={Boolean(fault)}
            onChange={({ currentTarget }) => setFile(currentTarget.files?.[0])}
          />
          {file ? <Preview file={file} label={text.preview} /> : <Icon shape={Camera} />}
          <b>{file ? text.change : text.choose}</b>
          <span className="fine">{file?.name ?? text.limits(MAX_DOCUMENT_MEGABYTES)}</span>
        </label>
        {fault && (
          <p className="fault" role="alert">
            {fault}
          </p>
        )}
        <p className="fine">{text.kept(DOCUMENT_DAYS)}</p>
        {sessionStore.getState().club?.isDemo && (
          <div className="sandbox">
            <p className="fine">
              <b>{clearanceText[language].demo.label}</b> {text.demo}
            </p>
          </div>
        )}
        <div className="step-actions">
          <Submit form={form}>{form.isBusy ? text.sending(percent) : text.submit}</Submit>
          <Button onClick={onEdit}>{editDetails}</Button>
          <Button onClick={() => finish(false)}>{formText[language].cancel}</Button>
        </div>
      </Form>
    </>
  );
}
