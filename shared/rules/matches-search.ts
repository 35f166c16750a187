const plain = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether every word that was typed is in one of the texts, whatever the case and accents. */
export function matchesSearch(typed: string | undefined, texts: (string | undefined)[]): boolean {
  if (!typed) return true;
  const all = plain(texts.join(" "));
  return plain(typed)
    .split(/\s+/)
    .every((word) => all.includes(word));
}
