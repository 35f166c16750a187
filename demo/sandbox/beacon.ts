import { bls12_381 } from "@noble/curves/bls12-381";
import type { Beacon } from "#server/gateways/beacon.ts";
import type { Club } from "#server/platform/club.ts";
import { roundMessage, sandboxChain } from "#shared/drawings/beacon.ts";

/** Signs rounds as quicknet does, but with a key that this demo holds: it could know every result beforehand. */
export function sandboxBeacon(club: Club): Beacon {
  const { getPublicKey, sign, Signature } = bls12_381.shortSignatures;
  const secretKey = club.keyedHash("sandbox beacon", "").padStart(64, "0");
  return {
    chain: sandboxChain(getPublicKey(secretKey).toHex()),
    signatureOf: async (round) => Signature.toHex(sign(roundMessage(round), secretKey)),
  };
}
