import { isClubSite } from "../../client/club-origin.ts";
import { inThisTab } from "../../client/storage.ts";
import { MINUTE_MS } from "../../rules/club-time.ts";
import { borrowIdentityDialog } from "../identity-dialog.ts";
import { signIn } from "../sign-in.ts";
import type { Place, Step } from "../with-clearance.ts";
import { IdentityWindowStep } from "./IdentityWindowStep.tsx";
import { LocationStep } from "./LocationStep.tsx";
import { SignInStep } from "./SignInStep.tsx";
import { showStep } from "./show-step.tsx";

const REMEMBER_MS = 15 * MINUTE_MS;

async function takeSignIn(place: Place): Promise<boolean> {
  const { remember, language } = place;
  const keep = (kept: unknown): unknown => remember && inThisTab.set(`resume:${remember.name}`, kept);
  keep({ value: remember?.value, until: Date.now() + REMEMBER_MS });
  if (isClubSite) return signIn(language).then(() => false);
  const isSignedIn = await showStep(place, SignInStep);
  keep(null);
  return isSignedIn;
}

/** Resolves to whether the player got through. */
export function takeStep(step: Step, place: Place): Promise<boolean> {
  if (step === "auth.required") return takeSignIn(place);
  if (step === "location.required") return showStep(place, LocationStep);
  return (isClubSite && borrowIdentityDialog()?.(place)) || showStep(place, IdentityWindowStep);
}
