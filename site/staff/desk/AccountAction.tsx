import type { ReactNode } from "react";
import { ActionButton } from "../kit/index.ts";
import { playerText } from "./parts.tsx";

const CALLS = {
  unlock: "POST /staff/players/{id}/unlock",
  suspend: "POST /staff/players/{id}/suspend",
  unsuspend: "POST /staff/players/{id}/unsuspend",
  admit: "POST /staff/players/{id}/admit",
  resendPassword: "POST /staff/players/{id}/resend",
  resendReactivation: "POST /staff/players/{id}/resend",
  note: "POST /staff/players/{id}/notes",
  bar: "PUT /staff/players/{id}/ineligibility",
  unbar: "DELETE /staff/players/{id}/ineligibility",
  clear: "DELETE /staff/players/{id}/suspicions",
} as const;

interface AccountActionProps {
  action: keyof typeof CALLS;
  id: number;
  look?: "quiet";
}

/** Something done to one account, from its page or from a queue. */
export function AccountAction({ action, id, look }: AccountActionProps): ReactNode {
  return (
    <ActionButton call={CALLS[action]} params={{ id }} words={playerText.words} look={look} {...playerText[action]} />
  );
}
