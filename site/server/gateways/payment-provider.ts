import type { Billing } from "#shared/contracts/store.ts";
import type { Language } from "#shared/i18n/language.ts";

export const CURRENCY = "USD";

export interface PaymentRequest {
  orderId: string;
  totalCents: number;
  /** Tells buyers apart without saying who they are. */
  customerId: string;
  buyer: Billing & { email: string };
  language: Language;
  /** Where the provider's page sends the browser. None of them proves anything. */
  returnUrls: Record<"success" | "pending" | "error" | "back", string>;
  noticeUrl: string;
  /** By the real clock, whatever the club's calendar says. */
  askedAt: Date;
}

export interface RefundRequest {
  /** Random, and known only to us and the provider. */
  refundId: string;
  transactionId: string;
  totalCents: number;
  noticeUrl: string;
}

export interface PaymentNotice {
  /** The provider's own number for the payment, refund or dispute. */
  paymentId: string;
  status: "approved" | "declined" | "pending";
  /** Null where it names none of our orders. */
  orderId: string | null;
  amountCents: number;
  currency: string;
  /**
   * The signature may not cover these three, and a buyer who has seen a genuine notice can send it
   * again with others. They may stop a credit, but must never be enough to cause one.
   */
  kind: "sale" | "refund" | "chargeback" | "other";
  transactionId: string | null;
  refundId: string | null;
}

export interface PaymentProvider {
  origin: string;
  /** The provider's own page, which is the only place where a card is typed. */
  paymentUrl(request: PaymentRequest): string;
  /** Null for a notice that the provider did not sign. `content` is the body, or else the query. */
  openNotice(header: (name: string) => string | undefined, content: string): PaymentNotice | null;
  /** With `unknown`, the money may or may not have moved. `reason` is safe to log. */
  refund(request: RefundRequest): Promise<{ outcome: "approved" | "declined" | "unknown"; reason: string }>;
}
