import { BlockList, isIP } from "node:net";

function ranges(family: "ipv4" | "ipv6", subnets: string[]): BlockList {
  const list = new BlockList();
  for (const [address = "", prefix] of subnets.map((subnet) => subnet.split("/"))) {
    list.addSubnet(address, Number(prefix), family);
  }
  return list;
}

const NOT_PUBLIC_V4 = ranges("ipv4", [
  ...["0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16"],
  ...["10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12", "192.168.0.0/16"],
  ...["192.0.0.0/24", "192.0.2.0/24", "192.88.99.0/24", "198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24"],
  // Multicast, reserved and broadcast.
  "224.0.0.0/3",
  // Azure's platform address, which looks public but leads to the machine's own host.
  "168.63.129.16/32",
]);

/** Outside this are loopback, local ranges, multicast, and the forms that wrap an IPv4 address. */
const GLOBAL_V6 = ranges("ipv6", ["2000::/3"]);
/** Teredo and 6to4, which also wrap one, and the ranges for protocols and documentation. */
const NOT_PUBLIC_V6 = ranges("ipv6", ["2001::/23", "2001:db8::/32", "2002::/16", "3fff::/20"]);

export type AddressFault = "privateAddress" | "notHttps";

/** Why an event may not be sent to this IP address. What the operator has `allowed` may be private, and plain http. */
export function whyAddressRefused(address: string, isHttps: boolean, allowed?: BlockList): AddressFault | null {
  const family = isIP(address) === 4 ? "ipv4" : "ipv6";
  if (allowed?.check(address, family)) return null;
  const isPublic =
    family === "ipv4"
      ? !NOT_PUBLIC_V4.check(address, family)
      : GLOBAL_V6.check(address, family) && !NOT_PUBLIC_V6.check(address, family);
  if (!isPublic) return "privateAddress";
  return isHttps ? null : "notHttps";
}

/** As much as the URL alone can tell. A host name is judged at each connection, by what it then resolves to. */
export function whyUrlRefused({ hostname, protocol }: URL, allowed?: BlockList): AddressFault | null {
  const isHttps = protocol === "https:";
  const address = hostname.replace(/^\[|\]$/g, "");
  if (isIP(address)) return whyAddressRefused(address, isHttps, allowed);
  return isHttps || allowed ? null : "notHttps";
}
