import { openAsBlob } from "node:fs";
import { z } from "zod";
import { commitment, type Proof, proof } from "#shared/contracts/drawing-proof.ts";
import { verifyDrawing } from "#shared/drawings/verify-drawing.ts";
import { verificationText } from "#shared/i18n/verification.ts";
import { OperatorError } from "../platform/operator-error.ts";
import { openFile } from "./run-task.ts";

/** A proof of the largest drawing is about 40 KB. */
const MAX_PROOF_BYTES = 1_000_000;

async function blobOf(path: string): Promise<Blob> {
  // For its word on why a file cannot be read, which `openAsBlob` does not give.
  (await openFile(path)).destroy();
  return openAsBlob(path);
}

async function readProof(path: string): Promise<Proof> {
  const notProof = (cause: string): OperatorError =>
    new OperatorError(`${path} is not a drawing's proof: ${cause}\nName the proof first, and then the entries file.`);
  const file = await blobOf(path);
  if (file.size > MAX_PROOF_BYTES) throw notProof("it is far too large.");
  const parsed = proof.safeParse(
    await new Response(file).json().catch(() => Promise.reject(notProof("it is not JSON."))),
  );
  if (!parsed.success) throw notProof(`\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

export async function verifyDrawingFiles(
  proofPath: string,
  entriesPath: string,
  {
    hash,
    line,
    sandbox,
    ...terms
  }: { hash?: string; line?: string; sandbox?: boolean; round?: number; winners?: number },
): Promise<void> {
  const text = verificationText.en;
  const read = await readProof(proofPath);
  const options = { mailedHash: hash, ownLine: line, terms, allowSandbox: sandbox };
  const { passed, failed } = await verifyDrawing(read, await blobOf(entriesPath), options);
  const isSandbox = read.beacon.sandbox !== undefined;

  for (const check of passed)
    console.log(`ok  ${check === "chain" && isSandbox && sandbox ? text.sandboxChain : text.passed[check]}`);
  if (failed) {
    const advice =
      failed === "chain" && isSandbox && !sandbox
        ? " It is a demo's sandbox: to check it all the same, add --sandbox."
        : "";
    throw new OperatorError(`${text.notVerified} ${text.failed[failed]}${advice}`);
  }
  console.log("The proof states this commitment. It must be the one that was mailed at the close:");
  for (const [field, value] of Object.entries(commitment.parse(read))) console.log(`  ${field}: ${value}`);
  for (const [place, pseudonym] of read.picks.entries()) {
    console.log(
      `${place < read.winners ? `winner ${place + 1}` : `alternate ${place + 1 - read.winners}`}: ${pseudonym}`,
    );
  }
  console.log(text.verified);
}
