import { z } from "zod";
import { MAX_WINNERS } from "../rules/prizes.ts";
import { instant } from "./fields.ts";

const hex = z.string().regex(/^([0-9a-f]{2})+$/, "Must be hex, in lower case");
const round = z.int().min(1);

export const commitment = z.object({
  entriesHash: hex.describe("SHA-256 of the entries file."),
  chain: hex.describe("The hash of the beacon's chain."),
  round,
  drawDate: instant,
  closedAt: instant.describe("When the file and this commitment were published."),
  winners: z.int().min(1).max(MAX_WINNERS),
  alternates: z.int().min(0).max(MAX_WINNERS),
});
export type Commitment = z.output<typeof commitment>;

export const proof = commitment.extend({
  beacon: z.object({
    chain: hex,
    round,
    signature: hex,
    randomness: hex,
    sandbox: z.object({ publicKey: hex }).optional().describe("Only in a demo, whose beacon is its own."),
  }),
  picks: z.array(z.string()).describe("Pseudonyms: the winners, largest prize first, and then the alternates."),
});
export type Proof = z.output<typeof proof>;
