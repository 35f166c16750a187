import { randomBytes } from "node:crypto";
import type { Generated, Selectable } from "kysely";
import type { IdentityVerificationGetResponse, IdentityVerificationStatus } from "plaid";
import type { Wire } from "#server/gateways/plaid/client.ts";
import type { Club } from "#server/platform/club.ts";
import type { Tables } from "#server/platform/database/tables.ts";

export const PLAID_PATH = "/demo/plaid";
export type Status = Wire<IdentityVerificationStatus>;

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    demoPlaidSessions: {
      place: Generated<number>;
      id: string;
      clientUserId: string;
      templateId: string;
      previousId: string | null;
      step: "kyc_check" | "documentary_verification";
      status: Status;
      createdAt: Date;
    };
  }
}

export type Session = Selectable<Tables["demoPlaidSessions"]>;

export const newId = (prefix = ""): string => prefix + randomBytes(7).toString("hex");

export function findSession({ db }: Club, column: "id" | "clientUserId", value: string): Promise<Session | undefined> {
  return db
    .selectFrom("demoPlaidSessions")
    .selectAll()
    .where(column, "=", value)
    .orderBy("place", "desc")
    .executeTakeFirst();
}

/** As `/identity_verification/get` answers. */
export function describeSession(club: Club, session: Session): Wire<IdentityVerificationGetResponse> {
  const { id, status, step, createdAt } = session;
  const none = "not_applicable";
  return {
    id,
    client_user_id: session.clientUserId,
    created_at: createdAt.toISOString(),
    completed_at: status === "active" ? null : createdAt.toISOString(),
    previous_attempt_id: session.previousId,
    shareable_url: `${club.config.publicOrigin}${PLAID_PATH}/verify/${id}`,
    template: { id: session.templateId, version: 1 },
    user: { date_of_birth: null, ip_address: null, email_address: null, name: null, address: null, id_number: null },
    status,
    steps: {
      accept_tos: "skipped",
      verify_sms: none,
      kyc_check: step === "kyc_check" ? status : "skipped",
      documentary_verification: step === "kyc_check" ? none : status,
      selfie_check: none,
      watchlist_screening: none,
      risk_check: none,
    },
    documentary_verification: null,
    selfie_check: null,
    kyc_check: null,
    risk_check: null,
    verify_sms: null,
    watchlist_screening_id: null,
    beacon_user_id: null,
    user_id: null,
    redacted_at: null,
    request_id: newId(),
  };
}
