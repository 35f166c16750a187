import { isIPv6 } from "node:net";
import { MINUTE_MS } from "#shared/rules/club-time.ts";
import { refuse } from "../refusal.ts";

/** One subscriber holds a whole IPv6 /64, so that counts as one address. */
function subscriberOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address;
  const withoutZone = address.replace(/%.*/, "");
  const [head = [], tail = []] = withoutZone.split("::").map((part) => part.split(":").filter(Boolean));
  return [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail].slice(0, 4).join(":");
}

/** Counts on this node alone, and forgets each minute. The returned function refuses an address that is past the limit. */
export function perMinuteLimit(most: number): (address: string) => void {
  const counts = new Map<string, number>();
  let resetsAt = 0;
  return (address) => {
    if (performance.now() >= resetsAt) {
      counts.clear();
      resetsAt = performance.now() + MINUTE_MS;
    }
    const subscriber = subscriberOf(address);
    const count = (counts.get(subscriber) ?? 0) + 1;
    counts.set(subscriber, count);
    if (count > most) refuse("request.rateLimited");
  };
}
