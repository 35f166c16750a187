import { z } from "zod";
import type { CallAnswer, CallContract, ParsedInput } from "#shared/contracts/call.ts";
import type { Calls } from "#shared/contracts/index.ts";
import type { Club } from "../club.ts";
import type { Idempotency } from "../idempotency.ts";
import { refuse } from "../refusal.ts";
import type { Caller, KeyCaller, PlayerCaller, StaffCaller } from "./caller.ts";
import type { Exchange } from "./exchange.ts";

interface CallerFor {
  anyone: Caller | null;
  player: PlayerCaller;
  key: KeyCaller;
  staff: StaffCaller;
}

/** What a staff call's handler may add to its row in the audit log. Never personal data. */
export interface AuditNotes {
  playerIds: number[];
  facts: Record<string, unknown>;
}

/** What a handler is given. Access has been checked, and the input is valid. */
export type CallRequest<Contract extends CallContract> = ParsedInput<Contract> & {
  club: Club;
  caller: CallerFor[Contract["access"]];
  exchange: Exchange;
  idempotency: Idempotency | null;
  audit: Contract extends { access: "staff" } ? AuditNotes : undefined;
  file: Contract extends { file: true } ? Buffer : undefined;
};

export type Handlers<Contracts extends Record<keyof Contracts, CallContract>> = {
  [Name in keyof Contracts]: (request: CallRequest<Contracts[Name]>) => Promise<CallAnswer<Contracts[Name]>>;
};

/** A feature's share of the API. */
export type Routes = Partial<Handlers<Calls>>;

export type RawInput = { params?: unknown; query?: unknown; body?: unknown };

export function parseInput(contract: CallContract, raw: RawInput): RawInput {
  const input: RawInput = {};
  for (const part of ["params", "query", "body"] as const) {
    const parsed = contract[part]?.safeParse(raw[part] ?? {});
    const issue = parsed?.error?.issues[0];
    if (issue && part === "params") refuse("request.notFound");
    if (issue) refuse("request.invalid", { field: z.core.toDotPath(issue.path) || undefined, detail: issue.message });
    input[part] = parsed?.data;
  }
  return input;
}
