import { Readable } from "node:stream";
import * as fc from "fast-check";

const ODD = ["\0", "\ud800", "\uFEFF", "\u200b", "\u00a0", "\u0301", "\r", "\n", "\t", "\\", "'", '"', "%", "９", "é"];
const INHERITED = ["__proto__", "constructor", "toString"];

/** Text made of a format's own pieces, which gets further into a parser than random characters do. */
export const textFrom = (pieces, maxLength = 12) =>
  fc
    .array(
      fc.oneof(
        { weight: 12, arbitrary: fc.constantFrom(...pieces) },
        fc.constantFrom(...ODD, ...INHERITED),
        fc.string({ unit: "binary", maxLength: 2 }),
      ),
      { maxLength, size: "max" },
    )
    .map((parts) => parts.join(""));

/** The text with some of `noise` between its characters. */
export const strewn = (text, noise) =>
  fc
    .array(fc.constantFrom("", "", ...noise), { minLength: text.length, maxLength: text.length })
    .map((between) => [...text].map((character, place) => character + between[place]).join(""));

/** Bytes with one of them changed, or cut short. */
export const damaged = (bytes) =>
  fc
    .tuple(fc.nat(bytes.length - 1), fc.nat(255))
    .map(([place, flip]) =>
      flip < 64 ? bytes.subarray(0, place) : Buffer.from(bytes).fill(bytes[place] ^ flip, place, place + 1),
    );

export function inChunks(content, size = 65_536) {
  const bytes = Buffer.from(content);
  const count = Math.ceil(bytes.length / size);
  return Readable.from(Array.from({ length: count }, (_, place) => bytes.subarray(place * size, (place + 1) * size)));
}

/** What the parser returns, or undefined where it refuses with its own error. Any other error is thrown on. */
export async function unlessRefused(OwnError, parse) {
  try {
    return await parse();
  } catch (error) {
    if (!(OwnError && error instanceof OwnError)) throw error;
  }
}

/** Nearly a whole row of a CSV file, or a whole request's body. */
const LONG = 60_000;
/** At that length a linear parser takes a few milliseconds, and a quadratic one seconds. */
const MOST_CPU_MS = 500;

/** The pieces that are slow to parse in a long run, alone or after `openings`. It counts this thread's work, not waiting. */
export async function slowRuns(pieces, parse, { OwnError, openings = [], length = LONG } = {}) {
  const slow = [];
  for (const opening of ["", ...openings]) {
    for (const piece of pieces) {
      const text = `${opening}${piece.repeat(length / piece.length)}!`;
      const before = process.threadCpuUsage();
      await unlessRefused(OwnError, () => parse(text));
      if (process.threadCpuUsage(before).user / 1000 > MOST_CPU_MS) slow.push(opening + piece.repeat(3));
    }
  }
  return slow;
}
