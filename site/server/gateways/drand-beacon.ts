import { once } from "node:events";
import { QUICKNET } from "#shared/drawings/beacon.ts";
import type { Beacon } from "./beacon.ts";

const TIMEOUT_MS = 10_000;

/** drand's quicknet, through any of its relays. The key is pinned, so a relay need not be trusted. */
export function drandBeacon(relayUrl: string): Beacon {
  const options = {
    disableBeaconVerification: false,
    noCache: false,
    chainVerificationParams: { chainHash: QUICKNET.hash, publicKey: QUICKNET.publicKey },
  };
  return {
    chain: QUICKNET,
    async signatureOf(round) {
      const { fetchBeacon, HttpChain, HttpChainClient } = await import("drand-client");
      const chain = new HttpChain(`${relayUrl.replace(/\/+$/, "")}/${QUICKNET.hash}`, options);
      // The client takes no signal, and a silent relay must not hold up the rest of the sweep.
      const tooLate = once(AbortSignal.timeout(TIMEOUT_MS), "abort").then(() => null);
      const beacon = await Promise.race([fetchBeacon(new HttpChainClient(chain, options), round), tooLate]);
      if (!beacon) throw new Error(`The relay did not answer within ${TIMEOUT_MS} ms.`);
      return beacon.signature;
    },
  };
}
