import { inTurn } from "#server/platform/contention.ts";
import { cleanImage, storeUpload } from "../../../uploads/index.ts";
import type { Activity } from "../../activities.ts";
import type { Deed, Kind } from "../../kind.ts";

const SHOWN_UPLOADS = 6;
const purposeOf = ({ id }: Activity): string => `activity:${id}`;

export const photo: Kind<"photo"> = {
  async show(club, activity, playerId) {
    if (!playerId) return { uploads: [] };
    const uploads = await club.db
      .selectFrom("uploads")
      .select(["id", "title"])
      .where("playerId", "=", playerId)
      .where("purpose", "=", purposeOf(activity))
      .orderBy("uploadedAt", "desc")
      .limit(SHOWN_UPLOADS)
      .execute();
    return { uploads };
  },
};

export async function photoDeed(activity: Activity, playerId: number, file: Buffer, title: string): Promise<Deed> {
  // One player's files wait for each other, so that they cannot fill the line that everyone shares.
  const image = await inTurn(`photo:${playerId}`, () => cleanImage(file));
  const upload = { ...image, playerId, purpose: purposeOf(activity), title };
  return { perform: ({ trx, now }) => storeUpload(trx, { ...upload, uploadedAt: now }).then(() => ({})) };
}
