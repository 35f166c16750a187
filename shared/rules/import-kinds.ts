import { roleOpens, type StaffRole } from "./staff-roles.ts";

export type ImportOption = "dates" | "replace" | "sendMail" | "gameId";

/** Who may import each kind of file besides an admin, and what they are asked about it. */
export const IMPORTS = {
  tickets: { roles: [], options: ["dates", "replace"] },
  games: { roles: ["marketing"], options: ["dates"] },
  prizes: { roles: ["marketing"], options: [] },
  jackpots: { roles: ["marketing", "drawings"], options: ["dates"] },
  rules: { roles: ["drawings"], options: ["dates"] },
  results: { roles: ["drawings"], options: ["gameId", "dates"] },
  players: { roles: [], options: ["dates", "sendMail"] },
  exclusions: { roles: [], options: ["dates"] },
  region: { roles: [], options: [] },
  codes: { roles: ["marketing"], options: ["dates", "replace"] },
} satisfies Record<string, { roles: StaffRole[]; options: ImportOption[] }>;

export type ImportKind = keyof typeof IMPORTS;
export const IMPORT_KINDS = Object.keys(IMPORTS) as [ImportKind, ...ImportKind[]];

export const mayImport = (role: StaffRole, kind: ImportKind): boolean => roleOpens(role, IMPORTS[kind].roles);

/** A file travels in parts, so that no request is long and any node can take the next one. */
export const PART_BYTES = 2 * 1024 * 1024;
export const MAX_IMPORT_BYTES = 1024 * 1024 * 1024;
/** After the last thing that was done with it. */
export const FILE_KEPT_HOURS = 2;
