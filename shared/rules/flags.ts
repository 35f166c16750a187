export const DEFAULT_FLAGS = {
  SWEEPSTAKES_V1: true,
  QUICKDRAW_V1: true,
  QUICKCARD_V1: true,
  LL_PAYMENT_ENABLED: true,
  INFORMATION_ONLY_V1: true,
  EINSTANT_V1: true,
  SECURE_LL_DETAILS_PAGE: false,
};

export type Flag = keyof typeof DEFAULT_FLAGS;
export type Flags = Record<Flag, boolean>;
export const FLAGS = Object.keys(DEFAULT_FLAGS) as [Flag, ...Flag[]];

/** The flags that are on, where a player's own overrides win over the club's. */
export function flagsOn(club: Flags, overrides: Partial<Flags> = {}): Flag[] {
  return FLAGS.filter((flag) => overrides[flag] ?? club[flag]);
}
