import type { NewPlayer } from "#server/features/players/index.ts";

export const SAMPLE_PASSWORD = "Saguaro#2024";

export const SAMPLE_PROFILE = {
  status: "active",
  birthDate: "1985-06-15",
  phone: "6025550142",
  gender: "NEUTRAL",
  homeAddress: { address1: "100 Sample Trail", city: "Phoenix", state: "AZ", country: "US", zipCode: "85004" },
} satisfies Partial<NewPlayer>;

/** Invented people, for the tour's one-click sign-ins. */
export const SAMPLE_PLAYERS = [
  { key: "regular", firstName: "Dana", lastName: "Sample", language: "en", points: 2450, tokens: 600 },
  { key: "spanish", firstName: "Lucía", lastName: "Muestra", language: "es", points: 820, tokens: 150 },
  { key: "newcomer", firstName: "Sam", lastName: "Example", language: "en", points: 0, tokens: 0 },
] as const;

export function sampleEmail(key: string): string {
  return `${key}@saguaro.example`;
}
