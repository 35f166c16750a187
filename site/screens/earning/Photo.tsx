import { ImagePlus } from "lucide";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { call } from "#shared/client/call.ts";
import { problemIn } from "#shared/client/request.ts";
import { sendFile } from "#shared/client/send-file.ts";
import type { Task } from "#shared/contracts/activities.ts";
import { earningText } from "#shared/i18n/earning.ts";
import { extensionsOf, MAX_UPLOAD_TITLE_LENGTH, whyNotUploadable } from "#shared/rules/image-upload.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Field } from "#shared/ui/Field.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { Form } from "../form/Form.tsx";
import { Celebration, Finish, LimitReached } from "./Earning.tsx";
import { type ScreenProps, useEarning } from "./use-earning.ts";

/** A data address, unlike a blob's, would not run an SVG's script as ours if it were opened in a tab. */
function usePreview(file: File | null): string | null {
  const [preview, setPreview] = useState<string | null>(null);
  useEffect(() => {
    setPreview(null);
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => setPreview(reader.result as string);
    reader.readAsDataURL(file);
    return () => reader.abort();
  }, [file]);
  return preview;
}

export function Photo(props: ScreenProps<"photo">): ReactNode {
  const { language, isGuest, activity } = props;
  const { photo: text, signIn } = earningText[language];
  const params = { id: activity.id };
  const input = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File | null>(null);
  const [uploads, setUploads] = useState(activity.task.uploads);
  const [sending, setSending] = useState<{ percent: number; cancel(): void } | null>(null);
  const [stopped, setStopped] = useState<"cancelled" | "failed" | null>(null);
  const { allowedExtensions, maxFileSize } = activity.task;
  const fileFault = file && whyNotUploadable(file, activity.task);
  const preview = usePreview(fileFault ? null : file);
  const fileFaults = { type: text.type(allowedExtensions), size: text.size(maxFileSize) };
  // The player may have been quicker than the script.
  useEffect(() => setFile(input.current?.files?.[0] ?? null), []);

  const earning = useEarning(props, {
    termsUrl: isGuest ? null : undefined,
    check: ({ title = "" }) => ({
      photo: !isGuest && (file ? fileFault && fileFaults[fileFault] : text.missing),
      title: title.trim().length > MAX_UPLOAD_TITLE_LENGTH && text.longTitle(MAX_UPLOAD_TITLE_LENGTH),
    }),
    async submit({ send, complete }, data) {
      if (!file) return complete();
      const query = { title: String(data.get("title")).trim(), acceptsTerms: String(data.has("acceptsTerms")) };
      const stop = new AbortController();
      const onProgress = (percent: number): void => setSending({ percent, cancel: () => stop.abort() });
      setStopped(null);
      onProgress(0);
      try {
        await send([query, file.name, file.size, file.lastModified], (options) =>
          sendFile("POST /activities/{id}/photos", { params, query }, file, {
            ...options,
            signal: stop.signal,
            onProgress,
          }),
        );
      } catch (failure) {
        if (problemIn(failure)) throw failure;
        return setStopped(stop.signal.aborted ? "cancelled" : "failed");
      } finally {
        setSending(null);
      }
      input.current?.form?.reset();
      setFile(null);
      // The photo is stored either way, and a reload would show it.
      const fresh = await call("GET /activities/{id}", { params }).catch(() => null);
      if (fresh) setUploads((fresh.task as Task<"photo">).uploads);
    },
  });
  const fault = (fileFault && fileFaults[fileFault]) || (!file && earning.form.field("photo").fault);

  return (
    <>
      {!earning.cap?.limitReached && (
        <Form form={earning.form}>
          {!isGuest && (
            <fieldset className="form" disabled={Boolean(sending)}>
              <label className="drop-zone">
                {preview ? <img src={preview} alt={text.preview} /> : <Icon shape={ImagePlus} />}
                <b>{file ? text.change : text.choose}</b>
                <span className="fine">{text.limits(allowedExtensions, maxFileSize)}</span>
                <input
                  ref={input}
                  type="file"
                  name="photo"
                  accept={extensionsOf(allowedExtensions).join()}
                  aria-invalid={Boolean(fault)}
                  onChange={({ currentTarget }) => setFile(currentTarget.files?.[0] ?? null)}
                />
              </label>
              {fault && (
                <p className="fault" role="alert">
                  {fault}
                </p>
              )}
              <Field label={text.title} autoComplete="off" {...earning.form.field("title")} />
            </fieldset>
          )}
          <p className="fine">{text.privacy}</p>
          {stopped && <Notice isError={stopped === "failed"}>{text[stopped]}</Notice>}
          {sending && (
            <label className="progress">
              {text.uploading(sending.percent)}
              <progress max={100} value={sending.percent} />
            </label>
          )}
          <Finish earning={earning} label={isGuest ? signIn : text.upload}>
            {sending && (
              // Once every byte has gone, the club will keep the photo whatever the browser does.
              <Button disabled={sending.percent === 100} onClick={sending.cancel}>
                {text.cancel}
              </Button>
            )}
          </Finish>
        </Form>
      )}
      <LimitReached earning={earning} />
      {uploads.length > 0 && (
        <section className="question">
          <h2>{text.yours}</h2>
          <div className="photos">
            {uploads.map(({ id, title }) => (
              <figure key={id}>
                <img src={`/api/v1/me/uploads/${id}`} alt="" loading="lazy" />
                <figcaption className="fine">{title || text.untitled}</figcaption>
              </figure>
            ))}
          </div>
        </section>
      )}
      <Celebration earning={earning} />
    </>
  );
}
