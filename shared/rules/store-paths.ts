export const STORE_PATH = "/lucky-lounge/store";
export const BILLING_PATH = "/lucky-lounge/store-billing";
export const PAYMENT_RESULT_PATH = "/lucky-lounge/store/pay";
export const LIMITS_PATH = "/settings/purchase-limits";

/** The name of the window in which a partner's page opens billing. */
export const CHECKOUT_WINDOW = "players-club-checkout";

export function orderPath(orderId: string): string {
  return `/lucky-lounge/store-payment-success?transactionId=${encodeURIComponent(orderId)}`;
}
