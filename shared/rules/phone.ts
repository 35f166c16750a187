/** The ten digits of a North American number, however it was punctuated, or null if it is not one. */
export function phoneDigits(typed: string): string | null {
  const bare = typed.normalize("NFKC").replace(/[\s().\p{Pd}\p{Cf}]/gu, "");
  return /^(?:\+?1)?([1-9]\d{9})$/.exec(bare.startsWith("+") && bare.length !== 12 ? "" : bare)?.[1] ?? null;
}

export function formatPhone(digits: string): string {
  return digits.replace(/^(\d{3})(\d{3})(\d{4})$/, "($1) $2-$3");
}
