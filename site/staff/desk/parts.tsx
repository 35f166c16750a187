import type { ReactNode } from "react";
import type { FoundPlayer } from "#shared/contracts/desk-players.ts";
import { deskPlayerText } from "#shared/i18n/staff/desk-players.ts";
import { Badge, can, formats, language } from "../kit/index.ts";

export const playerText = deskPlayerText[language];

export const playerPath = (id: number): string => `/staff/players/${id}`;

export const signed = (amount: number): string => (amount > 0 ? "+" : "") + formats.number(amount).replace("-", "−");

/** It wraps at its `@` before it breaks anywhere else. */
export function Email({ children }: { children: string }): ReactNode {
  const [name, domain] = children.split(/(?=@[^@]*$)/);
  return (
    <span className="desk-email">
      {name}
      <wbr />
      {domain}
    </span>
  );
}

interface NamedPlayer {
  playerId: number | null;
  playerName?: string;
  email?: string;
}

/** A link to the player, for the roles that may follow it. */
export function PlayerLink({ playerId, playerName, email }: NamedPlayer): ReactNode {
  const name = playerName ?? (playerId === null ? "—" : playerText.numbered(playerId));
  return (
    <>
      {playerId !== null && can("GET /staff/players/{id}") ? <a href={playerPath(playerId)}>{name}</a> : name}
      {email && (
        <small>
          <Email>{email}</Email>
        </small>
      )}
    </>
  );
}

const TONES = {
  active: "good",
  held: "warn",
  unactivated: "warn",
  suspended: "bad",
  deactivated: "plain",
  erased: "plain",
} as const;

export function Status({ status }: Pick<FoundPlayer, "status">): ReactNode {
  return <Badge tone={TONES[status]}>{playerText.words.values[status]}</Badge>;
}
