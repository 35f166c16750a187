export const MIN_PASSWORD_LENGTH = 8;
/** For staff, and the most that a club can allow its players. */
export const LONGEST_PASSWORD = 128;

export type PasswordFault = "short" | "long" | "lower" | "upper" | "digit" | "symbol";

/** A password is never altered, so any character is allowed, and whatever is no letter or number is a symbol. */
export function passwordFaults(password: string, maxLength: number): PasswordFault[] {
  const { length } = [...password];
  const isMet: Record<PasswordFault, boolean> = {
    short: length >= MIN_PASSWORD_LENGTH,
    long: length <= maxLength,
    lower: /\p{Ll}/u.test(password),
    upper: /\p{Lu}/u.test(password),
    digit: /\p{Nd}/u.test(password),
    symbol: /[^\p{L}\p{M}\p{Nd}]/u.test(password),
  };
  return (Object.keys(isMet) as PasswordFault[]).filter((fault) => !isMet[fault]);
}

/** Too long is a fault, but no weakness. */
export function passwordStrength(faults: PasswordFault[]): "low" | "medium" | "strong" {
  const weaknesses = faults.filter((fault) => fault !== "long").length;
  if (weaknesses === 0) return "strong";
  return weaknesses <= 2 ? "medium" : "low";
}
