import { hash } from "node:crypto";
import type { Club } from "#server/platform/club.ts";
import { ownOrigin } from "../plaid/account.ts";
import { sandboxMerchant } from "./merchant.ts";
import { type Payment, transactionIdOf } from "./payments.ts";

const PAGE_STATUSES = { APPROVED: "OK", DECLINED: "FAIL", PENDING: "PENDING" };

/** What a notification holds. The browser's return carries the same. */
export function noticeFields(club: Club, payment: Payment): URLSearchParams {
  const signed = {
    totalAmount: payment.amount,
    currency: "USD",
    responseTimeStamp: new Date().toISOString().slice(0, 19).replace("T", "."),
    PPP_TransactionID: String(payment.id),
    Status: payment.status,
    productId: payment.productId,
  };
  return new URLSearchParams({
    ppp_status: PAGE_STATUSES[payment.status],
    ...signed,
    transactionType: payment.type,
    TransactionID: transactionIdOf(payment.id),
    relatedTransactionId: payment.saleId ? transactionIdOf(payment.saleId) : "",
    clientUniqueId: payment.clientUniqueId,
    advanceResponseChecksum: hash("sha256", sandboxMerchant(club.config).secret + Object.values(signed).join("")),
  });
}

function disputeRequest(club: Club, { amount, saleId, clientUniqueId }: Payment): RequestInit {
  const body = `{"EventType":"Chargeback",
    "Chargeback":{"Type":"Chargeback","ChargebackStatusCategory":"Regular","DisputeUnifiedStatusCode":"FC",
      "ReportedAmount":${amount},"ReportedCurrency":"USD"},
    "TransactionDetails":{"TransactionId":${transactionIdOf(saleId ?? 0)},"ClientUniqueId":${JSON.stringify(clientUniqueId)}}}`;
  const checksum = hash("sha256", sandboxMerchant(club.config).secret + body);
  return { body, headers: { "content-type": "application/json", checksum } };
}

/** Always to this club, whatever address the request gave: the sandbox's secret is no secret. */
export async function notify(club: Club, payment: Payment): Promise<void> {
  const request = payment.type === "Chargeback" ? disputeRequest(club, payment) : { body: noticeFields(club, payment) };
  const address = `${ownOrigin(club.config)}/api/v1/payment-notices`;
  const response = await fetch(address, { method: "POST", ...request }).catch(() => null);
  await response?.text();
  if (!response?.ok) return;
  await club.db
    .updateTable("demoPayments")
    .set({ isNotified: true })
    .where("id", "=", payment.id)
    .where("status", "=", payment.status)
    .execute();
}

/** Undefined unless the sale was approved and has not been reversed before. */
export async function reverseSale(
  club: Club,
  sale: Payment,
  type: "Credit" | "Chargeback",
  clientUniqueId = sale.clientUniqueId,
): Promise<Payment | undefined> {
  if (sale.type !== "Sale" || sale.status !== "APPROVED") return undefined;
  return club.db
    .insertInto("demoPayments")
    .values({ type, status: "APPROVED", productId: "", clientUniqueId, amount: sale.amount, saleId: sale.id })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

/** Charges back the sales that are due for it, and sends every notification that the club has not yet taken. */
export async function followUpPayments(club: Club): Promise<void> {
  const disputed = await club.db
    .updateTable("demoPayments")
    .set({ chargeBackAt: null })
    .where("chargeBackAt", "<=", club.now())
    .returningAll()
    .execute();
  for (const sale of disputed) await reverseSale(club, sale, "Chargeback");
  const waiting = club.db.selectFrom("demoPayments").selectAll().where("isNotified", "=", false).orderBy("id");
  for (const payment of await waiting.execute()) await notify(club, payment);
}
