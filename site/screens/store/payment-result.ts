/** What the result page, in the payment frame, posts to billing. It only says where to go next, and proves nothing. */
export interface PaymentResult {
  type: "players-club-payment";
  result: "success" | "failed";
  query: Record<string, string>;
}

export function paymentResultIn(search: string): PaymentResult {
  const query = Object.fromEntries(new URLSearchParams(search));
  return { type: "players-club-payment", result: query.status === "OK" ? "success" : "failed", query };
}

/** What billing does about a result. A payment that is pending has an order to watch, as a success has. */
export function outcomeOf({ result, query }: PaymentResult): "watch" | "cancelled" | "invalid" | "failed" {
  if (result === "success" || query.status === "PENDING") return "watch";
  if (query.status === "CANCEL") return "cancelled";
  return Object.values(query).some((value) => /checksum/i.test(value)) ? "invalid" : "failed";
}
