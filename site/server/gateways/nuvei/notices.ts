import { z } from "zod";
import { isSameSecret } from "#server/platform/secrets.ts";
import { orderId } from "#shared/contracts/store.ts";
import { jsonIn } from "../json-in.ts";
import type { PaymentNotice } from "../payment-provider.ts";
import { checksumOf } from "./account.ts";

const STATUSES = { APPROVED: "approved", PENDING: "pending", DECLINED: "declined", ERROR: "declined" } as const;
const KINDS = new Map<string, PaymentNotice["kind"]>([
  ["Sale", "sale"],
  ["Credit", "refund"],
  ["Refund", "refund"],
  ["Void", "refund"],
]);

const amount = z.string().regex(/^\d{1,9}(\.\d{1,2})?$/);
const currency = z.string().regex(/^[A-Z]{3}$/);
const number = z.string().regex(/^\d{1,20}$/);
const ifValid = (schema: z.ZodString): z.ZodType<string | null> => schema.nullable().catch(null);
const centsOf = (written: string): number => Math.round(Number(written) * 100);

/**
 * Names are in lower case, since Nuvei writes both `PPP_TransactionID` and `PPP_TransactionId`. The signed values
 * are joined with nothing between them, so only their exact formats keep one from lending characters to the next.
 */
const transaction = z.object({
  totalamount: amount,
  currency,
  responsetimestamp: z.string().regex(/^\d{4}-\d\d-\d\d\.\d\d:\d\d:\d\d$/),
  ppp_transactionid: number,
  status: z.enum(["APPROVED", "PENDING", "DECLINED", "ERROR", "SUCCESS"]),
  productid: z
    .string()
    .regex(/^[\w -]{0,100}$/)
    .default(""),
  advanceresponsechecksum: z.string().toLowerCase(),
  transactiontype: z.string().optional(),
  transactionid: ifValid(number),
  clientuniqueid: ifValid(z.string().regex(/^[0-9a-f]{32}$/)),
});

/** A direct merchant notification: name-value pairs about a sale or a refund. */
export function openTransactionNotice(secret: string, content: string): PaymentNotice | null {
  const pairs = [...new URLSearchParams(content)].map(([name, value]) => [name.toLowerCase(), value]);
  const { data } = transaction.safeParse(Object.fromEntries(pairs));
  if (!data) return null;
  const { totalamount, currency, responsetimestamp, ppp_transactionid, status, productid } = data;
  const expected = checksumOf([secret, totalamount, currency, responsetimestamp, ppp_transactionid, status, productid]);
  if (!isSameSecret(data.advanceresponsechecksum, expected)) return null;
  return {
    paymentId: ppp_transactionid,
    status: status === "SUCCESS" ? "approved" : STATUSES[status],
    orderId: ifValid(orderId).parse(productid),
    amountCents: centsOf(totalamount),
    currency,
    // Only APPROVED is documented as money received, so staff look at a SUCCESS.
    kind: status === "SUCCESS" ? "other" : (KINDS.get(data.transactiontype || "Sale") ?? "other"),
    transactionId: data.transactionid,
    refundId: data.clientuniqueid,
  };
}

const dispute = z.object({
  Chargeback: z.object({
    Type: z.string().nullish(),
    ChargebackStatusCategory: z.string().nullish(),
    DisputeUnifiedStatusCode: z.string().nullish(),
    ReportedAmount: amount,
    ReportedCurrency: currency,
  }),
  TransactionDetails: z.object({ TransactionId: number, ClientUniqueId: ifValid(orderId) }),
});

const UNREADABLE = {
  status: "approved",
  kind: "other",
  amountCents: 0,
  currency: "",
  orderId: null,
  transactionId: null,
  refundId: null,
} as const;

/** A transaction's number has 19 digits, more than a JavaScript number holds. */
const numbersAsWritten = (_key: string, value: unknown, context?: { source?: string }): unknown =>
  typeof value === "number" ? context?.source : value;

/** An event notification: JSON about a dispute, with the checksum of its whole body in a header. */
export function openDisputeNotice(secret: string, body: string, checksum: string): PaymentNotice | null {
  if (!body.startsWith("{") || !isSameSecret(checksum.toLowerCase(), checksumOf([secret, body]))) return null;
  const { data } = dispute.safeParse(jsonIn(body, numbersAsWritten));
  // It is the provider's, so it must reach staff even though we cannot read it.
  if (!data) return { ...UNREADABLE, paymentId: `event ${checksum.slice(0, 16).toLowerCase()}` };
  const { Type, ChargebackStatusCategory, DisputeUnifiedStatusCode, ...money } = data.Chargeback;
  const { TransactionId, ClientUniqueId } = data.TransactionDetails;
  // A request for documents, a cancellation or a later stage of the dispute takes no money, and is for staff.
  const stage = DisputeUnifiedStatusCode ?? "FC";
  const isFirst = Type === "Chargeback" && (ChargebackStatusCategory ?? "Regular") === "Regular" && stage === "FC";
  return {
    paymentId: [TransactionId, Type, ChargebackStatusCategory, stage].filter(Boolean).join(" "),
    status: "approved",
    orderId: ClientUniqueId,
    amountCents: centsOf(money.ReportedAmount),
    currency: money.ReportedCurrency,
    kind: isFirst ? "chargeback" : "other",
    transactionId: TransactionId,
    refundId: null,
  };
}
