import type { PersonalData } from "#server/platform/personal-data.ts";

export const uploadData: PersonalData = {
  async download(club, playerId) {
    const uploads = await club.db
      .selectFrom("uploads")
      .select(["id", "purpose", "title", "uploadedAt"])
      .where("playerId", "=", playerId)
      .orderBy("uploadedAt")
      .execute();
    const urlOf = (id: string): string => `${club.config.publicOrigin}/api/v1/me/uploads/${id}`;
    return { uploads: uploads.map(({ id, ...upload }) => ({ ...upload, url: urlOf(id) })) };
  },

  async erase(_club, trx, { id }) {
    await trx.deleteFrom("uploads").where("playerId", "=", id).execute();
  },
};
