import { TriangleAlert } from "lucide";
import type { ReactNode } from "react";
import type { PlayerFile } from "#shared/contracts/desk-players.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { dayAndTime } from "../kit/index.ts";
import { AccountAction } from "./AccountAction.tsx";
import { playerText as text } from "./parts.tsx";

/** Whatever stands in a player's way, each with what lifts it. */
export function Alerts({ player }: { player: PlayerFile }): ReactNode {
  const { id, status, locks, suspicions, excludedUntil, ineligibleBecause } = player;
  const alerts = [
    [status === "erased" && text.erased, null],
    [status === "held" && text.held, "admit"],
    [excludedUntil && text.excluded(dayAndTime(excludedUntil)), null],
    [locks.map(({ kind, until }) => text.locks[kind](dayAndTime(until))).join(" "), "unlock"],
    [suspicions.map((each) => text.why[each.reason](each)).join(" "), "clear"],
    [ineligibleBecause && text.ineligible(ineligibleBecause), "unbar"],
  ] as const;
  return alerts.map(
    ([sentence, action]) =>
      sentence && (
        <div key={sentence} className="desk-alert">
          <Icon shape={TriangleAlert} />
          <p>{sentence}</p>
          {action && <AccountAction action={action} id={id} />}
        </div>
      ),
  );
}
