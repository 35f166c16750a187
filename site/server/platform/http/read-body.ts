import { Refusal, refuse } from "../refusal.ts";
import type { Exchange } from "./exchange.ts";

export const MAX_BODY_BYTES = 65_536;

export function readBody({ incoming }: Exchange, maxBytes = MAX_BODY_BYTES): Promise<Buffer> {
  if (Number(incoming.headers["content-length"]) > maxBytes) refuse("request.tooLarge", { limit: maxBytes });
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const take = (chunk: Buffer): void => {
      size += chunk.length;
      if (size <= maxBytes) return void chunks.push(chunk);
      incoming.off("data", take);
      reject(new Refusal("request.tooLarge", { limit: maxBytes }));
    };
    const cutOff = (): void => reject(new Refusal("request.invalid", { detail: "The body was cut off." }));
    if (incoming.destroyed) return cutOff();
    incoming.on("data", take);
    incoming.on("end", () => resolve(Buffer.concat(chunks)));
    incoming.on("error", cutOff);
  });
}

/** An empty body reads as `{}`. */
export async function readJsonBody(exchange: Exchange, maxBytes?: number): Promise<unknown> {
  const text = (await readBody(exchange, maxBytes)).toString();
  if (text === "") return {};
  // A form on another site cannot send this type.
  if (!/^application\/json\s*(;|$)/i.test(exchange.header("content-type") ?? "")) refuse("request.notJson");
  try {
    return JSON.parse(text);
  } catch {
    refuse("request.invalid", { detail: "The body is not valid JSON." });
  }
}
