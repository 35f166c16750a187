import type { PlaidAccount } from "#server/gateways/plaid/client.ts";
import type { Config } from "#server/platform/config.ts";
import { PLAID_PATH } from "./sessions.ts";

/** This node, at the loopback address that it listens on. */
export function ownOrigin({ host, port }: Config): string {
  return `http://${host.includes(":") && !host.startsWith("[") ? `[${host}]` : host}:${port}`;
}

/** What the real adapter is given in the demo. Nobody wants to sit through a real time-out. */
export function sandboxAccount(config: Config): Required<PlaidAccount> {
  return {
    origin: ownOrigin(config) + PLAID_PATH,
    clientId: "sandbox-client",
    secret: "sandbox-secret",
    templateId: "idvtmp_sandbox",
    timeoutMs: 3000,
  };
}
