import { LocateFixed, LocateOff, MapPinOff, MapPinX, WifiOff } from "lucide";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { call } from "../../client/call.ts";
import { problemIn } from "../../client/request.ts";
import { sessionStore } from "../../client/session-store.ts";
import { clearanceText } from "../../i18n/clearance.ts";
import type { Fix } from "../../rules/region.ts";
import { Button } from "../../ui/Button.tsx";
import { StepHeading } from "./StepHeading.tsx";
import type { StepProps } from "./show-step.tsx";

const ICONS = {
  checking: LocateFixed,
  blocked: MapPinOff,
  unavailable: LocateOff,
  outside: MapPinX,
  unreachable: WifiOff,
};
const PHOENIX: Fix = { latitude: 33.4484, longitude: -112.074, accuracy: 20 };

export function LocationStep({ language, onRefusal, finish }: StepProps): ReactNode {
  const text = clearanceText[language];
  const { club } = sessionStore.getState();
  const [state, setState] = useState<keyof typeof ICONS>("checking");
  // A browser's prompt can be answered long after the player has cancelled, or chosen to pretend.
  const isWanted = useRef(true);

  async function send({ latitude, longitude, accuracy }: Fix): Promise<void> {
    isWanted.current = false;
    try {
      await call("POST /location-checks", { body: { latitude, longitude, accuracy } });
      finish(true);
    } catch (error) {
      const key = problemIn(error)?.key;
      // The action is refused again, this time for sign-in.
      if (key === "auth.required") return finish(true);
      if (key) onRefusal?.(key);
      setState(key === "location.outside" ? "outside" : key === "location.unavailable" ? "unavailable" : "unreachable");
    }
  }

  function locate(): void {
    isWanted.current = true;
    setState("checking");
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => isWanted.current && send(coords),
      ({ code, PERMISSION_DENIED }) =>
        isWanted.current && setState(code === PERMISSION_DENIED ? "blocked" : "unavailable"),
      { enableHighAccuracy: true, timeout: 20_000 },
    );
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: once, on arrival
  useEffect(() => {
    locate();
    return () => {
      isWanted.current = false;
    };
  }, []);

  const { title, body } = text.location(club?.region ?? "")[state];
  const isChecking = state === "checking";
  return (
    <>
      <StepHeading icon={ICONS[state]} tone={isChecking ? "waiting" : "bad"} title={title}>
        {body}
      </StepHeading>
      <div className="step-actions">
        {!isChecking && (
          <Button look="primary" onClick={locate}>
            {text.tryAgain}
          </Button>
        )}
        <Button onClick={() => finish(false)}>{isChecking ? text.cancel : text.close}</Button>
      </div>
      {club?.isDemo && (
        <div className="sandbox">
          <p className="fine">
            <b>{text.demo.label}</b> {text.demo.why}
          </p>
          <Button onClick={() => send(PHOENIX)}>{text.demo.pretend}</Button>
        </div>
      )}
    </>
  );
}
