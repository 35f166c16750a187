import { CircleAlert } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "./Icon.tsx";

/** An error interrupts a screen reader; anything else waits its turn. */
export function Notice({ isError, children }: { isError?: boolean | undefined; children: ReactNode }): ReactNode {
  return (
    <p className={isError ? "notice error" : "notice"} role={isError ? "alert" : "status"} part="notice">
      <Icon shape={CircleAlert} />
      <span>{children}</span>
    </p>
  );
}
