import { createCipheriv, createDecipheriv } from "node:crypto";
import type { Club } from "#server/platform/club.ts";

// A pseudonym is a player's id as one AES block, under a key of the drawing's own. So none can collide or be
// linked to another drawing's, none needs storing, and a winner is found from theirs alone.
const CIPHER = "aes-128-ecb";
const BLOCK_BYTES = 16;
const ID_BYTES = 6;

function keyOf(club: Club, drawingId: number): Buffer {
  return Buffer.from(club.keyedHash("drawing pseudonyms", String(drawingId)), "hex");
}

export function pseudonymsOf(club: Club, drawingId: number, playerIds: number[]): string[] {
  const blocks = Buffer.alloc(playerIds.length * BLOCK_BYTES);
  for (const [place, id] of playerIds.entries()) blocks.writeUIntBE(id, place * BLOCK_BYTES, ID_BYTES);
  const hidden = createCipheriv(CIPHER, keyOf(club, drawingId), null).setAutoPadding(false).update(blocks);
  return playerIds.map((_, place) => hidden.toString("hex", place * BLOCK_BYTES, (place + 1) * BLOCK_BYTES));
}

export function playersBehind(club: Club, drawingId: number, pseudonyms: string[]): number[] {
  const decipher = createDecipheriv(CIPHER, keyOf(club, drawingId), null).setAutoPadding(false);
  return pseudonyms.map((pseudonym) => decipher.update(pseudonym, "hex").readUIntBE(0, ID_BYTES));
}
