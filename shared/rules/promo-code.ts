export const MIN_CODE_LENGTH = 3;
export const MAX_CODE_LENGTH = 64;

/** Case, spaces, dashes, full-width characters and the invisible ones that pasting brings make no difference. */
export function normalisePromoCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}\p{Cf}]/gu, "")
    .toUpperCase();
}

export function isPromoCode(typed: string): boolean {
  const { length } = normalisePromoCode(typed);
  return length >= MIN_CODE_LENGTH && length <= MAX_CODE_LENGTH;
}
