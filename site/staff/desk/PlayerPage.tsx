import type { ReactNode } from "react";
import type { PlayerFile } from "#shared/contracts/desk-players.ts";
import { addressLine } from "#shared/rules/address.ts";
import type { Flag } from "#shared/rules/flags.ts";
import { formatPhone } from "#shared/rules/phone.ts";
import {
  ActionButton,
  can,
  dayAndTime,
  Facts,
  formats,
  Loaded,
  Panel,
  Screen,
  Stat,
  toast,
  useAnswer,
} from "../kit/index.ts";
import { AccountAction } from "./AccountAction.tsx";
import { Alerts } from "./Alerts.tsx";
import { Email, PlayerLink, Status, playerText as text } from "./parts.tsx";
import { Timeline } from "./Timeline.tsx";

const { words } = text;
const { fields, values } = words;
const back = { href: "/staff/players", label: text.title };

function Details({ player }: { player: PlayerFile }): ReactNode {
  const { id, phone, homeAddress, verifiedAt, inviterId } = player;
  const overrides = Object.entries(player.flagOverrides).map(
    ([flag, isOn]) => [flag as Flag, isOn ? "on" : "off"] as const,
  );
  const friends = player.friendIds.map((playerId) => <PlayerLink key={playerId} playerId={playerId} />);
  const actions = (
    <>
      {player.status === "active" && <AccountAction action="resendPassword" id={id} look="quiet" />}
      <ActionButton
        call="PUT /staff/players/{id}/flags"
        params={{ id }}
        initial={Object.fromEntries(overrides)}
        words={words}
        look="quiet"
        {...text.flags}
      />
      {!player.ineligibleBecause && <AccountAction action="bar" id={id} look="quiet" />}
    </>
  );
  return (
    <Panel title={text.details} actions={actions}>
      <Facts
        items={[
          [fields.email, <Email key="email">{player.email}</Email>],
          [fields.phone, phone && formatPhone(phone)],
          [fields.birthDate, formats.day(player.birthDate)],
          [fields.homeAddress, homeAddress && addressLine(homeAddress)],
          [fields.registeredAt, dayAndTime(player.registeredAt)],
          [fields.verifiedAt, verifiedAt ? dayAndTime(verifiedAt) : text.notVerified],
          [fields.language, values[player.language]],
          [fields.inviterId, <PlayerLink key="inviter" playerId={inviterId} />],
          [
            fields.friendIds,
            friends.length > 0 ? (
              <span key="friends" className="buttons">
                {friends}
              </span>
            ) : null,
          ],
          [
            fields.flags,
            overrides.map(([flag, choice]) => `${fields[flag]}: ${values[choice]}`).join(", ") || text.followsClub,
          ],
        ]}
      />
    </Panel>
  );
}

function Balances({ balances }: Pick<PlayerFile, "balances">): ReactNode {
  const always = ["points", "tokens"] as const;
  const whereAny = (["pendingPoints", "owedPoints", "owedTokens"] as const).filter((name) => balances[name] > 0);
  return (
    <div className="stats">
      {[...always, ...whereAny].map((name) => (
        <Stat key={name} label={text.balances[name]} value={formats.number(balances[name])} />
      ))}
    </div>
  );
}

function File({ player }: { player: PlayerFile }): ReactNode {
  const { id, status } = player;
  const isErased = status === "erased";
  const actions = !isErased && (
    <>
      <ActionButton
        call="POST /staff/players/{id}/adjustments"
        params={{ id }}
        initial={{ currency: "points", direction: "add" }}
        words={words}
        {...text.adjust}
        onDone={(adjustment) => toast(text.adjusted[adjustment.status])}
      />
      <AccountAction action="note" id={id} />
      {status === "deactivated" && <AccountAction action="resendReactivation" id={id} />}
      <AccountAction action={status === "suspended" ? "unsuspend" : "suspend"} id={id} />
    </>
  );
  return (
    <Screen
      title={isErased ? text.numbered(id) : `${player.firstName} ${player.lastName}`}
      intro={
        <>
          {text.numbered(id)} <Status status={status} />
        </>
      }
      back={back}
      actions={actions}
    >
      <Alerts player={player} />
      <Balances balances={player.balances} />
      {!isErased && <Details player={player} />}
      {can("GET /staff/players/{id}/timeline") && <Timeline id={id} />}
    </Screen>
  );
}

export function PlayerPage({ id }: { id: string }): ReactNode {
  const file = useAnswer("GET /staff/players/{id}", { params: { id } });
  if (file.answer) return <File player={file.answer} />;
  return (
    <Screen title={text.title} back={back}>
      <Loaded from={file}>{() => null}</Loaded>
    </Screen>
  );
}
