import { showStep } from "#shared/flows/clearance/show-step.tsx";
import type { Place } from "#shared/flows/with-clearance.ts";
import styles from "./styles.css?inline";
import { Verification } from "./Verification.tsx";

/** Resolves to whether the player is verified when the dialog closes. */
export function showVerification(place: Place): Promise<boolean> {
  return showStep(place, Verification, styles);
}
