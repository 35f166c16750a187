/** Undefined where the text is not JSON, so that a notice which is signed but unreadable fails its schema. */
export function jsonIn(text: string, reviver?: Parameters<typeof JSON.parse>[1]): unknown {
  try {
    return JSON.parse(text, reviver);
  } catch {
    return undefined;
  }
}
