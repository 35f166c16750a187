import { problemIn, randomId, request } from "#shared/client/request.ts";
import { sendFile } from "#shared/client/send-file.ts";
import type { Answer, CallName, Input } from "#shared/contracts/index.ts";
import { formText } from "#shared/i18n/form.ts";
import { language } from "./context.ts";

/** `changed` follows every change made from this page. `lapsed` asks for a sign-in, and `signedIn` answers it. */
export const news = new EventTarget();

/** A call that finds the sign-in ended waits for a new one and is made again, so that no work is lost. */
async function whileSignedIn<Result>(name: CallName, send: () => Promise<Result>): Promise<Result> {
  try {
    const answer = await send();
    if (!name.startsWith("GET ")) news.dispatchEvent(new Event("changed"));
    return answer;
  } catch (error) {
    const key = problemIn(error)?.key;
    // The page behind the form is out of date, and the form is filled from it when it is next opened.
    if (key === "content.editedElsewhere") news.dispatchEvent(new Event("changed"));
    if (key !== "auth.required") throw error;
    await new Promise((resolve) => {
      news.addEventListener("signedIn", resolve, { once: true });
      news.dispatchEvent(new Event("lapsed"));
    });
    return whileSignedIn(name, send);
  }
}

/** With a key the call is sent again if no answer comes, so give one only where the contract is idempotent. */
export function staffCall<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  idempotencyKey?: string,
): Promise<Answer<Name>> {
  return whileSignedIn(name, () => request(name, input, { language, idempotencyKey }));
}

export function staffUpload<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  file: Blob,
  onProgress?: (percent: number) => void,
): Promise<Answer<Name>> {
  const idempotencyKey = randomId();
  return whileSignedIn(name, () => sendFile(name, input, file, { language, idempotencyKey, onProgress }));
}

/** The address of a GET, for a picture or a download. */
export function staffUrl<Name extends Extract<CallName, `GET ${string}`>>(name: Name, input: Input<Name>): string {
  const { params, query = {} } = input as Record<string, Record<string, string> | undefined>;
  const path = name.slice("GET ".length).replace(/\{(\w+)\}/g, (_, key) => encodeURIComponent(params?.[key] ?? ""));
  const search = `${new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined))}`;
  return `/api/v1${path}${search && `?${search}`}`;
}

/** What to tell someone whose call failed. */
export const titleOf = (error: unknown): string => problemIn(error)?.title ?? formText[language].unreachable;
