import type {
  IdentityVerificationRequestUser,
  IdentityVerificationStatus,
  IdentityVerificationStepSummary,
} from "plaid";
import { z } from "zod";
import { HOME_COUNTRY } from "#shared/rules/address.ts";
import type { Applicant, IdentityProvider, ProviderAttempt } from "../identity-provider.ts";
import { callPlaid, type PlaidAccount, PlaidRefusal, type Wire } from "./client.ts";
import { plaidNotices } from "./notices.ts";

const OUTCOMES: Record<string, ProviderAttempt["outcome"]> = {
  active: "pending",
  pending_review: "pending",
  success: "passed",
  failed: "failed",
  expired: "expired",
  canceled: "expired",
} satisfies Record<Wire<IdentityVerificationStatus>, ProviderAttempt["outcome"]>;

/** The steps that happen on Plaid's own page. */
const PLAYER_STEPS: (keyof IdentityVerificationStepSummary)[] = [
  "accept_tos",
  "verify_sms",
  "documentary_verification",
  "selfie_check",
];

/** Nothing else of the answer is kept: it repeats the player's details. */
const attempt = z
  .object({
    id: z.string(),
    status: z.string(),
    steps: z.record(z.string(), z.unknown()),
    shareable_url: z.url({ protocol: /^https?$/ }).nullable(),
  })
  .transform(
    ({ id, status, steps, shareable_url }): ProviderAttempt => ({
      id,
      outcome: OUTCOMES[status] ?? "pending",
      url: status === "active" && PLAYER_STEPS.some((step) => steps[step] === "active") ? shareable_url : null,
    }),
  );

const clipped = (text: string, length: number): string => [...text].slice(0, length).join("");

/** Plaid's limits are tighter than a profile's. */
function userOf({ homeAddress: home, ssnLast4, ...person }: Applicant): Wire<IdentityVerificationRequestUser> {
  return {
    name: { given_name: person.firstName, family_name: person.lastName },
    date_of_birth: person.birthDate,
    email_address: person.email,
    phone_number: `+1${person.phone}`,
    address: {
      street: clipped(home.address1, 80),
      street2: home.apartmentNumber || null,
      city: clipped(home.city, 100),
      region: home.state,
      postal_code: home.zipCode.replace(/[^a-z\d]/gi, "").slice(0, home.country === HOME_COUNTRY ? 5 : 10),
      country: home.country,
    },
    id_number: ssnLast4 ? { type: "us_ssn_last_4", value: ssnLast4 } : null,
  };
}

/** Plaid Identity Verification. */
export function plaidIdentity(account: PlaidAccount): IdentityProvider {
  const about = (applicant: Applicant) => ({
    client_user_id: applicant.reference,
    template_id: account.templateId,
    is_shareable: true,
    user: userOf(applicant),
  });

  return {
    name: "Plaid",
    async check(applicant) {
      try {
        // Not idempotent: that would answer with an old attempt, whose verdict is on other details.
        const request = { ...about(applicant), gave_consent: true, is_idempotent: false };
        return await callPlaid(account, "/identity_verification/create", request, attempt);
      } catch (first) {
        if (!(first instanceof PlaidRefusal)) throw first;
        // Plaid answers 400 when it knows the player, as it may from a call whose answer never reached us.
        const request = { ...about(applicant), strategy: "reset" } as const;
        return callPlaid(account, "/identity_verification/retry", request, attempt).catch((second: unknown) => {
          throw second instanceof PlaidRefusal && first.kind === "rejected" ? first : second;
        });
      }
    },
    scan(applicant) {
      const steps = { verify_sms: false, kyc_check: false, documentary_verification: true, selfie_check: false };
      const request = { ...about(applicant), strategy: "custom", steps } as const;
      return callPlaid(account, "/identity_verification/retry", request, attempt);
    },
    read: (id) => callPlaid(account, "/identity_verification/get", { identity_verification_id: id }, attempt),
    openNotice: plaidNotices(account),
  };
}
