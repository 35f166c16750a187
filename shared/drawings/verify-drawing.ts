import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Commitment, Proof } from "../contracts/drawing-proof.ts";
import { roundFor } from "../rules/beacon-round.ts";
import { type Chain, isRoundSignature, QUICKNET, randomnessOf, sandboxChain } from "./beacon.ts";
import { type FilePart, pickHolders } from "./pick-holders.ts";

export type Check = "entries" | "mailedHash" | "ownLine" | "terms" | "chain" | "round" | "signature" | "picks";

export interface Verdict {
  /** In the order in which they were made. Checking stops at the first that fails. */
  passed: Check[];
  failed: Check | null;
}

export interface VerifyOptions {
  /** The entries hash as it was mailed at the close. */
  mailedHash?: string | undefined;
  /** An entrant's `pseudonym,count`, which the file must hold. */
  ownLine?: string | undefined;
  /** Fields of the commitment, known from elsewhere. A proof with others can be consistent, and name other winners. */
  terms?: Partial<Commitment> | undefined;
  allowSandbox?: boolean | undefined;
}

const PART_BYTES = 65_536;
const NEWLINE = 10;
const LINE = /^[^\s,]+,([1-9]\d{0,14})$/;

/** One pass, in which only a count for each part is kept. Null if some line is not `pseudonym,count`. */
async function scan(
  file: Blob,
  ownLine = "",
): Promise<{ hash: string; parts: FilePart[]; hasOwnLine: boolean } | null> {
  let hasOwnLine = false;
  const hash = sha256.create();
  const parts: FilePart[] = [];
  for (let offset = 0; offset < file.size; ) {
    const read = new Uint8Array(await file.slice(offset, offset + PART_BYTES).arrayBuffer());
    const bytes = read.subarray(0, read.lastIndexOf(NEWLINE) + 1);
    const lines = new TextDecoder().decode(bytes).slice(0, -1).split("\n");
    const entryCount = lines.reduce((sum, line) => sum + Number(LINE.exec(line)?.[1]), 0);
    if (!Number.isSafeInteger(entryCount)) return null;
    const part = file.slice(offset, offset + bytes.length);
    parts.push({ entryCount, read: () => part.text() });
    hasOwnLine ||= lines.includes(ownLine.trim());
    hash.update(bytes);
    offset += bytes.length;
  }
  return { hash: bytesToHex(hash.digest()), parts, hasOwnLine };
}

function chainOf({ beacon }: Proof, allowSandbox: boolean): Chain {
  return allowSandbox && beacon.sandbox ? sandboxChain(beacon.sandbox.publicKey) : QUICKNET;
}

/** Recomputes a drawing from its two published files, with no network. */
export async function verifyDrawing(
  proof: Proof,
  entries: Blob,
  { mailedHash, ownLine, terms = {}, allowSandbox = false }: VerifyOptions = {},
): Promise<Verdict> {
  const { entriesHash, round, beacon, picks } = proof;
  const chain = chainOf(proof, allowSandbox);
  const file = await scan(entries, ownLine);
  const known = Object.keys(terms) as (keyof Commitment)[];

  const checks: [Check, (() => boolean | Promise<boolean>) | null][] = [
    ["entries", () => file?.hash === entriesHash],
    ["mailedHash", mailedHash === undefined ? null : () => mailedHash.trim().toLowerCase() === entriesHash],
    ["ownLine", ownLine === undefined ? null : () => file?.hasOwnLine === true],
    ["terms", known.length === 0 ? null : () => known.every((field) => terms[field] === proof[field])],
    ["chain", () => proof.chain === chain.hash && beacon.chain === chain.hash],
    ["round", () => round === roundFor(proof) && beacon.round === round],
    [
      "signature",
      () =>
        isRoundSignature(beacon.signature, round, chain.publicKey) &&
        randomnessOf(beacon.signature) === beacon.randomness,
    ],
    [
      "picks",
      async () => {
        const seed = { entriesHash, randomness: beacon.randomness };
        const recomputed = await pickHolders(seed, file?.parts ?? [], proof.winners + proof.alternates);
        return JSON.stringify(recomputed) === JSON.stringify(picks) && new Set(picks).size === picks.length;
      },
    ],
  ];
  const passed: Check[] = [];
  for (const [name, holds] of checks) {
    if (!holds) continue;
    if (!(await holds())) return { passed, failed: name };
    passed.push(name);
  }
  return { passed, failed: null };
}
