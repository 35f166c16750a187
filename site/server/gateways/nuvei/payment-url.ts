import { CURRENCY, type PaymentRequest } from "../payment-provider.ts";
import { amountOf, checksumOf, type NuveiAccount } from "./account.ts";

/**
 * One secret signs requests and notices alike, and the buyer chooses some of these values. With `merchant_id`
 * first and `version` last, the text that is signed here can never be read as a notice.
 */
export function paymentUrl({ origin, merchantId, siteId, secret }: NuveiAccount, request: PaymentRequest): string {
  const { orderId, buyer, returnUrls } = request;
  const amount = amountOf(request.totalCents);
  const fields = Object.entries({
    merchant_id: merchantId,
    merchant_site_id: siteId,
    total_amount: amount,
    currency: CURRENCY,
    user_token_id: request.customerId,
    merchant_unique_id: orderId,
    // A notice signs `productId`, and nothing else that names the order.
    productId: orderId,
    numberofitems: "1",
    item_name_1: orderId,
    item_amount_1: amount,
    item_quantity_1: "1",
    first_name: buyer.firstName,
    last_name: buyer.lastName,
    email: buyer.email,
    dateOfBirth: buyer.birthDate,
    phone1: buyer.phone,
    address1: buyer.address.address1,
    address2: buyer.address.apartmentNumber ?? "",
    city: buyer.address.city,
    state: buyer.address.state,
    zip: buyer.address.zipCode,
    country: buyer.address.country,
    merchantLocale: request.language === "es" ? "es_ES" : "en_US",
    success_url: returnUrls.success,
    pending_url: returnUrls.pending,
    error_url: returnUrls.error,
    back_url: returnUrls.back,
    notify_url: request.noticeUrl,
    encoding: "UTF-8",
    time_stamp: request.askedAt.toISOString().slice(0, 19).replace("T", "."),
    version: "4.0.0",
  }).filter(([, value]) => value !== "");
  const checksum = checksumOf([secret, ...fields.map(([, value]) => value)]);
  return `${origin}/ppp/purchase.do?${new URLSearchParams([...fields, ["checksum", checksum]])}`;
}
