/** In the demo, these last four digits choose what the provider's sandbox does. Any others pass. */
export const SANDBOX_DIGITS = {
  pass: "1234",
  fail: "0000",
  slow: "0001",
  outage: "0002",
  rateLimit: "0003",
  timeOut: "0004",
} as const;
