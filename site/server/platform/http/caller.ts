import type { Flags } from "#shared/rules/flags.ts";
import type { PartnerScope } from "#shared/rules/partner-origin.ts";
import type { StaffRole } from "#shared/rules/staff-roles.ts";
import type { Club } from "../club.ts";

export interface PlayerCaller {
  kind: "player";
  playerId: number;
  signInId: number;
  remembered: boolean;
  /** When the sign-in ends if nothing more is done, by the machine's clock. */
  endsAt: Date;
  flagOverrides: Partial<Flags>;
  excludedUntil: Date | null;
  /** Whether the player's identity is verified. */
  verified: boolean;
  /** When this sign-in's location pass ends, by the club's clock. */
  locationPassUntil: Date | null;
  /** Set when a partner's page is acting for the player. */
  partner: { origin: string; scopes: PartnerScope[] } | null;
}

export interface KeyCaller {
  kind: "key";
  keyId: number;
  tillOnly: boolean;
  /** Set for a key that can only feed this game. */
  onlyGameId: number | null;
}

export interface StaffCaller {
  kind: "staff";
  staffId: number;
  signInId: number;
  role: StaffRole;
  name: string;
  email: string;
}

export type Caller = PlayerCaller | KeyCaller | StaffCaller;

/** How the features that issue credentials tell the HTTP layer who is calling. */
export interface Credentials {
  /** Null for a token that is unknown or has ended. A passive use does not keep a sign-in awake. */
  identify(club: Club, token: string, passive: boolean): Promise<Caller | null>;
  /** Null for an origin that is not a partner's. */
  partnerScopes(club: Club, origin: string): Promise<PartnerScope[] | null>;
}

/** Tells players apart on one origin without saying who they are. */
export function playerTagOf(club: Club, caller: PlayerCaller): string {
  return club.keyedHash("player tag", `${caller.playerId} ${caller.partner?.origin ?? ""}`);
}

export function hasScope(caller: PlayerCaller, scope: PartnerScope): boolean {
  return !caller.partner || caller.partner.scopes.includes(scope);
}
