import { Image, Upload } from "lucide";
import { type ReactNode, useState } from "react";
import { sitePath } from "#shared/rules/site-path.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { text } from "../context.ts";
import { staffUpload, titleOf } from "../staff-call.ts";
import { controlAt, Entries } from "./Entry.tsx";
import type { FieldProps } from "./field-props.ts";
import { mayBeEmpty } from "./values.ts";

export function ImageField(props: FieldProps): ReactNode {
  const { shape, label, onChange } = props;
  const value = (props.value as string | null) ?? "";
  const [percent, setPercent] = useState<number | null>(null);
  const [failure, setFailure] = useState("");

  async function upload(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    setFailure("");
    setPercent(0);
    try {
      const { url } = await staffUpload("POST /staff/images", {}, file, setPercent);
      onChange(() => url);
    } catch (error) {
      setFailure(titleOf(error));
    }
    setPercent(null);
    input.value = "";
  }

  return (
    <Entries {...props} isOptional={mayBeEmpty(shape)} className="picture">
      <div className="picture-row">
        <div className="picture-frame">{sitePath(value) ? <img src={value} alt="" /> : <Icon shape={Image} />}</div>
        <div className="entry">
          <div className="buttons">
            <label className="button" data-uploading={percent !== null || undefined}>
              <Icon shape={Upload} />
              {percent === null ? text.upload : text.uploading(percent)}
              <span className="spoken">: {label}</span>
              <input
                className="spoken"
                type="file"
                accept="image/*"
                onChange={(event) => upload(event.currentTarget)}
              />
            </label>
            {value && mayBeEmpty(shape) && (
              <Button look="quiet" onClick={() => onChange(() => null)}>
                {text.removePicture}
              </Button>
            )}
          </div>
          <input
            {...controlAt(props)}
            aria-label={text.picturePath}
            placeholder={text.picturePath}
            value={value}
            required={!mayBeEmpty(shape)}
            onChange={({ currentTarget: { value: typed } }) => onChange(() => typed)}
          />
        </div>
      </div>
      {failure && (
        <p className="fault" role="alert">
          {failure}
        </p>
      )}
    </Entries>
  );
}
