import { readableOn, textColourOn } from "#shared/rules/contrast.ts";

/** The least favourable grounds that the primary colour is written on. */
const LIGHT_GROUND = "#f0f0f0";
const DARK_GROUND = "#352a3c";

export const forLightTheme = (primary: string): string => readableOn(LIGHT_GROUND, primary);

/** A partner's choices as theme properties, with a shade of its colour for each theme. An empty choice sets nothing. */
export function themeProperties(choices: Record<"primary" | "accent" | "radius", string>): [string, string][] {
  const { primary, accent, radius } = choices;
  const fromPrimary = primary && {
    primary: `light-dark(${forLightTheme(primary)}, ${readableOn(DARK_GROUND, primary)})`,
    "on-primary": "light-dark(#ffffff, #000000)",
    strip: primary,
    "on-strip": textColourOn(primary),
  };
  return Object.entries({ ...fromPrimary, accent, radius })
    .filter(([, value]) => value)
    .map(([name, value]) => [`--players-club-${name}`, value]);
}
