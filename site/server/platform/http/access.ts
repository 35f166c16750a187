import type { CallContract } from "#shared/contracts/call.ts";
import { roleOpens } from "#shared/rules/staff-roles.ts";
import type { Club } from "../club.ts";
import { refuse } from "../refusal.ts";
import { type Caller, type Credentials, hasScope, type KeyCaller, playerTagOf } from "./caller.ts";
import { withinCapacity } from "./capacity.ts";
import { type Exchange, SIGN_IN_COOKIE } from "./exchange.ts";

/** Lets the calling page read the answer, if the call is open to its origin. Cookies never cross origins. */
export async function admitOrigin(
  club: Club,
  credentials: Credentials,
  contract: CallContract,
  exchange: Exchange,
): Promise<void> {
  const { foreignOrigin, outgoing } = exchange;
  if (contract.pages === "everyOrigin") return void outgoing.setHeader("access-control-allow-origin", "*");
  if (!foreignOrigin) return;
  if (!contract.pages) refuse("auth.foreignOrigin");
  if (!(await credentials.partnerScopes(club, foreignOrigin))) refuse("partner.unregistered");
  outgoing.setHeader("access-control-allow-origin", foreignOrigin);
  outgoing.appendHeader("vary", "Origin");
}

export async function identifyCaller(
  club: Club,
  credentials: Credentials,
  exchange: Exchange,
  passive: boolean,
  cookie = SIGN_IN_COOKIE,
): Promise<Caller | null> {
  const { foreignOrigin } = exchange;
  const bearer = /^Bearer +(\S+)$/i.exec(exchange.header("authorization") ?? "")?.[1];
  const token = bearer ?? (foreignOrigin ? undefined : exchange.cookie(cookie));
  const caller = token ? await withinCapacity(() => credentials.identify(club, token, passive)) : null;
  if (caller?.kind !== "player") return caller;
  // A partner's token works on that partner's pages and nowhere else.
  if (caller.partner && caller.partner.origin !== foreignOrigin) return null;
  // Tabs share credentials, so one that has slept may still be acting for the player before this one.
  const intended = exchange.header("player-tag");
  return intended && intended !== playerTagOf(club, caller) ? null : caller;
}

function keyReaches({ tillOnly, onlyGameId }: KeyCaller, contract: CallContract, pathId?: string): boolean {
  if (tillOnly) return Boolean(contract.openToTills);
  return onlyGameId === null || (Boolean(contract.openToGameKeys) && pathId === String(onlyGameId));
}

export function checkAccess(club: Club, contract: CallContract, caller: Caller | null, pathId?: string): void {
  const { access, pages, flag } = contract;
  const player = caller?.kind === "player" ? caller : null;
  if (flag && !(player?.flagOverrides[flag] ?? club.settings.flags[flag])) refuse("feature.off");
  if (access === "anyone") return;
  if (!caller) refuse("auth.required");
  if (caller.kind !== access) refuse("auth.forbidden");
  if (caller.kind === "staff" && !roleOpens(caller.role, contract.roles)) refuse("auth.forbidden");
  if (caller.kind === "key" && !keyReaches(caller, contract, pathId)) refuse("auth.forbidden");
  if (!player?.partner || pages === "everyOrigin" || pages === "everyPartner") return;
  if (!pages || !hasScope(player, pages)) refuse("partner.scopeMissing");
}

/** Why a contract must not be served, if it leaves a staff call unrecorded or lets an auditor change something. */
export function staffDeclarationFault(name: string, contract: CallContract): string | null {
  const { access, roles, audit, ownAccount, pages } = contract;
  if (access !== "staff") return roles || audit ? "has `roles` or `audit`, but is not a staff call" : null;
  if (!roles || !audit) return "must declare `roles` and `audit`";
  if (pages) return "cannot be open to other origins";
  if (name.startsWith("GET ")) return null;
  if (audit === "none") return "changes something, and so must be audited";
  return roles.includes("auditor") && !ownAccount ? "changes something, and so cannot be open to an auditor" : null;
}
