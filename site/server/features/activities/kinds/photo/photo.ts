import { inTurn } from "#server/platform/contention.ts";
import { refuse } from "#server/platform/refusal.ts";
import { MEGABYTE } from "#shared/rules/image-upload.ts";
import { cleanImage, imageTypeOf, storeUpload } from "../../../uploads/index.ts";
import type { Activity } from "../../activities.ts";
import type { Deed, Kind } from "../../kind.ts";

const SHOWN_UPLOADS = 6;
const purposeOf = ({ id }: Activity): string => `activity:${id}`;

export const photo: Kind<"photo"> = {
  async show(club, activity, playerId) {
    if (!playerId) return { ...activity.setup, uploads: [] };
    const uploads = await club.db
      .selectFrom("uploads")
      .select(["id", "title"])
      .where("playerId", "=", playerId)
      .where("purpose", "=", purposeOf(activity))
      .orderBy("uploadedAt", "desc")
      .limit(SHOWN_UPLOADS)
      .execute();
    return { ...activity.setup, uploads };
  },
};

export async function photoDeed(
  activity: Activity<"photo">,
  playerId: number,
  file: Buffer,
  title: string,
): Promise<Deed> {
  const { allowedExtensions, maxFileSize } = activity.setup;
  if (file.length > maxFileSize * MEGABYTE) refuse("upload.tooLarge", { limit: maxFileSize });
  if (!allowedExtensions.includes(imageTypeOf(file))) {
    refuse("upload.wrongType", { detail: allowedExtensions.join(", ").toUpperCase() });
  }
  // One player's files wait for each other, so that they cannot fill the line that everyone shares.
  const image = await inTurn(`photo:${playerId}`, () => cleanImage(file));
  const upload = { ...image, playerId, purpose: purposeOf(activity), title };
  return { perform: ({ trx, now }) => storeUpload(trx, { ...upload, uploadedAt: now }).then(() => ({})) };
}
