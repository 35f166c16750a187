import { randomUUID } from "node:crypto";
import { z } from "zod";
import { CURRENCY, type PaymentProvider, type RefundRequest } from "../payment-provider.ts";
import { amountOf, checksumOf, type NuveiAccount } from "./account.ts";
import { openDisputeNotice, openTransactionNotice } from "./notices.ts";
import { paymentUrl } from "./payment-url.ts";

const TIMEOUT_MS = 30_000;
const refundAnswer = z.object({
  status: z.string(),
  transactionStatus: z.string().optional(),
  errCode: z.coerce.string().optional(),
});

async function refund(account: NuveiAccount, request: RefundRequest): ReturnType<PaymentProvider["refund"]> {
  // In the order in which they are signed.
  const fields = {
    merchantId: account.merchantId,
    merchantSiteId: account.siteId,
    clientRequestId: randomUUID(),
    clientUniqueId: request.refundId,
    amount: amountOf(request.totalCents),
    currency: CURRENCY,
    relatedTransactionId: request.transactionId,
    url: request.noticeUrl,
    timeStamp: new Date().toISOString().replace(/\D/g, "").slice(0, 14),
  };
  const checksum = checksumOf([...Object.values(fields), account.secret]);
  try {
    const response = await fetch(`${account.origin}/ppp/api/v1/refundTransaction.do`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ ...fields, urlDetails: { notificationUrl: request.noticeUrl }, checksum }),
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { status, transactionStatus = "", errCode = "" } = refundAnswer.parse(await response.json());
    const reason = `${status} ${transactionStatus} ${errCode}`;
    if (transactionStatus === "APPROVED") return { outcome: "approved", reason };
    const isDeclined = status === "ERROR" || ["DECLINED", "ERROR"].includes(transactionStatus);
    return { outcome: isDeclined ? "declined" : "unknown", reason };
  } catch (error) {
    return { outcome: "unknown", reason: (error as Error).name };
  }
}

/** Nuvei's hosted Payment Page. */
export function nuveiPayments(account: NuveiAccount): PaymentProvider {
  return {
    origin: account.origin,
    paymentUrl: (request) => paymentUrl(account, request),
    openNotice(header, content) {
      const checksum = header("checksum");
      return checksum
        ? openDisputeNotice(account.secret, content, checksum)
        : openTransactionNotice(account.secret, content);
    },
    refund: (request) => refund(account, request),
  };
}
