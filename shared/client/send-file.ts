import type { Answer, CallName, Input } from "../contracts/index.ts";
import type { Language } from "../i18n/language.ts";
import { clubOrigin } from "./club-origin.ts";
import { sessionStore } from "./session-store.ts";

interface FileOptions {
  language: Language;
  idempotencyKey?: string;
  signal?: AbortSignal;
  onProgress?(percent: number): void;
}

/**
 * A call whose body is a file, from the club's own pages. It fails as `request` does, so `problemIn` reads
 * its refusals. Only XMLHttpRequest reports an upload's progress.
 */
export function sendFile<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  file: Blob,
  { language, idempotencyKey, signal, onProgress }: FileOptions,
): Promise<Answer<Name>> {
  const [method = "", pattern = ""] = name.split(" ");
  const { params, query } = input as Record<string, Record<string, string> | undefined>;
  const path = pattern.replace(/\{(\w+)\}/g, (_, key) => encodeURIComponent(params?.[key] ?? ""));
  const headers = {
    "content-type": "application/octet-stream",
    "accept-language": language,
    "idempotency-key": idempotencyKey,
    "player-tag": sessionStore.getState().session?.playerTag,
  };

  return new Promise((resolve, reject) => {
    const upload = new XMLHttpRequest();
    upload.open(method, `${clubOrigin}/api/v1${path}?${new URLSearchParams(query)}`);
    upload.responseType = "json";
    for (const [header, value] of Object.entries(headers)) if (value) upload.setRequestHeader(header, value);
    upload.upload.onprogress = ({ loaded, total }) => onProgress?.(Math.floor((100 * loaded) / total));
    upload.onloadend = () => {
      const { status, response: data } = upload;
      if (status >= 200 && status < 300) resolve(data);
      else reject(new Error(`${name} failed.`, { cause: data }));
    };
    signal?.addEventListener("abort", () => upload.abort());
    upload.send(file);
  });
}
