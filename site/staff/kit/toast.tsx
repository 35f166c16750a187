import { CircleCheck } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { Icon } from "#shared/ui/Icon.tsx";
import { news } from "./staff-call.ts";

const CARRIED = "players-club-staff-toast";
const SHOWN_MS = 6000;

/** Says that something worked. A failure stays beside what failed. */
export function toast(message: string): void {
  news.dispatchEvent(new CustomEvent("toast", { detail: message }));
}

/** Opens another page of the console, which shows the message. */
export function goTo(path: string, message?: string): void {
  if (message) sessionStorage.setItem(CARRIED, message);
  location.assign(path);
}

export function Toasts(): ReactNode {
  const [shown, setShown] = useState<{ message: string | null }>({ message: null });
  useEffect(() => {
    setShown({ message: sessionStorage.getItem(CARRIED) });
    sessionStorage.removeItem(CARRIED);
    const show = (event: Event): void => setShown({ message: (event as CustomEvent<string>).detail });
    news.addEventListener("toast", show);
    return () => news.removeEventListener("toast", show);
  }, []);
  useEffect(() => {
    const timer = shown.message ? setTimeout(() => setShown({ message: null }), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <div className="toasts" role="status">
      {shown.message && (
        <p>
          <Icon shape={CircleCheck} />
          {shown.message}
        </p>
      )}
    </div>
  );
}
