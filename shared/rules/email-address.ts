export const MAX_EMAIL_LENGTH = 100;

export function normaliseEmail(typed: string): string {
  return typed.trim().toLowerCase();
}

const PART = String.raw`[^\s\p{C}@.,;:<>()[\]\\"]+`;
const ADDRESS = new RegExp(`^${PART}(\\.${PART})*@${PART}(\\.${PART})+$`, "u");

export function isEmailAddress(typed: string): boolean {
  const address = typed.trim();
  return address.length <= MAX_EMAIL_LENGTH && ADDRESS.test(address);
}
