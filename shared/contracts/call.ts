import type { z } from "zod";
import type { AuditAction, AuditSubject } from "../i18n/staff/audit.ts";
import type { Flag } from "../rules/flags.ts";
import type { PartnerScope } from "../rules/partner-origin.ts";
import type { StaffRole } from "../rules/staff-roles.ts";
import type { RefusalKey } from "./refusals.ts";

/** How a staff call appears in the audit log. The ids of its subject and of the players concerned are found for it. */
export interface AuditDeclaration {
  action: AuditAction;
  subject: AuditSubject;
  /** Fields of the input to store: numbers, flags and choices. Free text could hold personal data. */
  keep?: readonly string[];
}

/** One API call, declared once. The server validates by it, the client is typed by it, and OpenAPI describes it. */
export interface CallContract {
  summary: string;
  /** `anyone` needs no credentials, `player` a sign-in, `key` a feed key, and `staff` a staff sign-in. */
  access: "anyone" | "player" | "key" | "staff";
  /** Of a staff call: who may make it, besides an admin. An auditor can be named only by a GET. */
  roles?: readonly StaffRole[];
  /** Required of a staff call. `none` is only for a GET that shows no player's personal data. */
  audit?: AuditDeclaration | "none";
  /** A staff call that concerns only its caller's account, and so may be open to an auditor whatever its method. */
  ownAccount?: true;
  /** Which other origins' pages may call: any at all, any partner's, or a partner's with this scope. */
  pages?: "everyOrigin" | "everyPartner" | PartnerScope;
  /** A till's key may make this call. It can make no other that needs a key. */
  openToTills?: true;
  /** A key for the game whose `id` is in the path may make this call. It can make no other that needs a key. */
  openToGameKeys?: true;
  flag?: Flag;
  /** Made by a timer, not by a person: it does not keep a sign-in from going idle. */
  passive?: true;
  /** Goes on during an outage, as every call with a key or for every origin does. */
  duringOutage?: true;
  /** Accepts `Idempotency-Key`. */
  idempotent?: true;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** In place of `body`: the request's body is one file, whatever its content type says. */
  file?: true;
  maxBodyBytes?: number;
  status?: 200 | 201 | 202 | 204;
  answer?: z.ZodType;
  /** In place of `answer`, for a stream or a file. The handler returns the response itself. */
  mediaType?: string;
  /** Beyond those that follow from the fields above. */
  refusals?: readonly RefusalKey[];
}

/** Contracts by `METHOD /path`, where `{name}` in a path is a parameter. */
export type CallContracts = Record<`${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`, CallContract>;

type Part = "params" | "query" | "body";

/** What a caller sends. */
export type CallInput<Contract> = { [Name in keyof Contract & Part]: z.input<Contract[Name]> };
/** The same, once validated. */
export type ParsedInput<Contract> = { [Name in keyof Contract & Part]: z.output<Contract[Name]> };
// biome-ignore lint/suspicious/noConfusingVoidType: what a handler without an answer returns
type OtherAnswer<Contract> = Contract extends { mediaType: string } ? Response : void;
export type CallAnswer<Contract> = Contract extends { answer: infer Schema } ? z.output<Schema> : OtherAnswer<Contract>;
