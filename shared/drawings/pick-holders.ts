import { hmac } from "@noble/hashes/hmac";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils";

/** Some whole lines of an entries file. Only the parts that hold a pick are ever read. */
export interface FilePart {
  entryCount: number;
  read(): Promise<string>;
}

/** A line of the file, and the place of its first entry among all of them. */
interface Holder {
  pseudonym: string;
  start: number;
  count: number;
}

async function holderOf(entry: number, parts: FilePart[]): Promise<Holder> {
  let start = 0;
  for (const { entryCount, read } of parts) {
    if (entry >= start + entryCount) {
      start += entryCount;
      continue;
    }
    for (const line of (await read()).split("\n")) {
      const [pseudonym = "", written] = line.split(",");
      const count = Number(written);
      if (entry < start + count) return { pseudonym, start, count };
      start += count;
    }
  }
  throw new Error("The entries file has fewer entries than its parts state.");
}

/** The pseudonyms that a file and a round pick, in order. The club draws with this, and anyone checks with it. */
export async function pickHolders(
  { entriesHash, randomness }: { entriesHash: string; randomness: string },
  parts: FilePart[],
  most: number,
): Promise<string[]> {
  const seed = sha256(hexToBytes(entriesHash + randomness));
  const picks: string[] = [];
  const leftPool: Holder[] = [];
  let inPool = parts.reduce((sum, { entryCount }) => sum + entryCount, 0);

  while (picks.length < most && inPool > 0) {
    // The remainder of 256 bits: no pool is large enough for its bias to matter.
    let entry = Number(BigInt(`0x${bytesToHex(hmac(sha256, seed, String(picks.length)))}`) % BigInt(inPool));
    for (const { start, count } of leftPool) if (entry >= start) entry += count;
    const holder = await holderOf(entry, parts);
    picks.push(holder.pseudonym);
    leftPool.push(holder);
    leftPool.sort((first, second) => first.start - second.start);
    inPool -= holder.count;
  }
  return picks;
}
