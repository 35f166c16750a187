import { bls12_381 } from "@noble/curves/bls12-381";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils";

export interface Chain {
  hash: string;
  publicKey: string;
}

/** The League of Entropy's drand quicknet. A real drawing passes under this key and no other. */
export const QUICKNET: Chain = {
  hash: "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971",
  publicKey:
    "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a",
};

const { shortSignatures } = bls12_381;

/** A sandbox's chain is named for its key, so that a commitment fixes the key too. */
export function sandboxChain(publicKey: string): Chain {
  return { hash: bytesToHex(sha256(`players-club sandbox ${publicKey}`)), publicKey };
}

/** What a beacon signs for a round, by drand's scheme `bls-unchained-g1-rfc9380`. */
export function roundMessage(round: number): ReturnType<typeof shortSignatures.hash> {
  const digest = sha256(hexToBytes(round.toString(16).padStart(16, "0")));
  return shortSignatures.hash(digest, "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_");
}

export function isRoundSignature(signature: string, round: number, publicKey: string): boolean {
  try {
    const point = shortSignatures.Signature.fromHex(signature);
    // A second spelling of the same point would have another hash, and so offer a second set of winners.
    if (shortSignatures.Signature.toHex(point) !== signature) return false;
    return shortSignatures.verify(point, roundMessage(round), publicKey);
  } catch {
    return false;
  }
}

export function randomnessOf(signature: string): string {
  return bytesToHex(sha256(hexToBytes(signature)));
}
