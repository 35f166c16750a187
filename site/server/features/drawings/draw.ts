import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Proof } from "#shared/contracts/drawing-proof.ts";
import { isRoundSignature, QUICKNET, randomnessOf } from "#shared/drawings/beacon.ts";
import { pickHolders } from "#shared/drawings/pick-holders.ts";
import { awardPrizes } from "./awards.ts";
import { fileParts } from "./entries-file.ts";
import { addNotice } from "./notices.ts";
import { drawingsChanged } from "./open-drawings.ts";
import { playersBehind } from "./pseudonyms.ts";
import type { Drawing } from "./tables.ts";

export async function readDrawing(club: Club, id: number): Promise<Drawing> {
  const drawing = await club.db.selectFrom("drawings").selectAll().where("id", "=", id).executeTakeFirst();
  return drawing ?? refuse("promotion.unavailable");
}

/**
 * Picks and tells the winners, given the signature of the committed round. A round has only one, so it makes no
 * difference who brings it, or when. Returns false if the drawing had been drawn.
 */
export async function drawWith(club: Club, id: number, signature: string): Promise<boolean> {
  const { commitment, beaconKey, drawnAt } = await readDrawing(club, id);
  if (!commitment || !beaconKey) refuse("drawing.notWaiting");
  if (drawnAt) return false;
  if (!isRoundSignature(signature, commitment.round, beaconKey)) refuse("drawing.wrongSignature");

  const { entriesHash, winners, alternates } = commitment;
  const seed = { entriesHash, randomness: randomnessOf(signature) };
  const picks = await pickHolders(seed, await fileParts(club.db, id), winners + alternates);
  const isFirst = await club.transaction(async (trx) => {
    const drawn = await trx
      .updateTable("drawings")
      .set({ drawnAt: club.now(), signature, picks, pickedPlayerIds: playersBehind(club, id, picks) })
      .where("id", "=", id)
      .where("drawnAt", "is", null)
      .returning("id")
      .executeTakeFirst();
    if (!drawn) return false;
    await awardPrizes(club, trx, id, [...picks.slice(0, winners).keys()]);
    await addNotice(trx, id, "result");
    return true;
  });
  await drawingsChanged(club);
  return isFirst;
}

export function proofOf({ commitment, beaconKey, signature, picks }: Drawing): Proof {
  if (!commitment || !beaconKey || !signature || !picks) refuse("drawing.notDrawn");
  const { chain, round } = commitment;
  const sandbox = chain === QUICKNET.hash ? {} : { sandbox: { publicKey: beaconKey } };
  return { ...commitment, beacon: { chain, round, signature, randomness: randomnessOf(signature), ...sandbox }, picks };
}
