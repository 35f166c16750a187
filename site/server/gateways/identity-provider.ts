import type { Address } from "#shared/rules/address.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";

/** Who a player says they are. */
export interface Applicant {
  /** Stands for the player at the provider, and says nothing about them. */
  reference: string;
  firstName: string;
  lastName: string;
  birthDate: ClubDay;
  email: string;
  /** Ten digits. */
  phone: string;
  homeAddress: Address;
  /** Goes to the provider and nowhere else. */
  ssnLast4?: string | undefined;
}

/** One attempt, as the provider has it now. */
export interface ProviderAttempt {
  id: string;
  outcome: "pending" | "passed" | "failed" | "expired";
  /** The provider's page, while it waits for the player to do something there. */
  url: string | null;
}

/** The provider gave no verdict. The message is safe to log. */
export class ProviderFailure extends Error {
  /** `rejected` means that it cannot take these details, so sending them again will not help. */
  readonly kind: "unavailable" | "rejected";

  constructor(kind: ProviderFailure["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

/** Every method throws `ProviderFailure` when it gets no usable answer. */
export interface IdentityProvider {
  /** As players are told it. */
  name: string;
  /** Starts a check of these details against the provider's records. */
  check(applicant: Applicant): Promise<ProviderAttempt>;
  /** Starts a scan of a document on the provider's page. It follows a check. */
  scan(applicant: Applicant): Promise<ProviderAttempt>;
  read(id: string): Promise<ProviderAttempt>;
  /** Null for a notice that the provider did not sign. Otherwise the attempt that has news, if it is about one. */
  openNotice(header: (name: string) => string | undefined, body: Buffer): Promise<{ id: string | undefined } | null>;
}
