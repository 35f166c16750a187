import type { PersonalData } from "#server/platform/personal-data.ts";
import { readProfile } from "./profile.ts";

export const playerData: PersonalData = {
  async download(club, playerId) {
    const account = await club.db
      .selectFrom("players")
      .select(["id", "email", "language", "registeredAt", "excludedUntil", "mailTopics"])
      .where("id", "=", playerId)
      .executeTakeFirstOrThrow();
    const consents = await club.db
      .selectFrom("consents")
      .select(["subject", "version", "given", "source", "recordedAt"])
      .where("playerId", "=", playerId)
      .orderBy("id")
      .execute();
    return { account, profile: await readProfile(club, playerId), consents };
  },

  /** The row stays, since the journal and drawings point to it, but nothing in it describes anyone. */
  async erase(club, trx, { id, email }) {
    await trx.deleteFrom("consents").where("playerId", "=", id).execute();
    await trx.deleteFrom("registrations").where("email", "=", email).execute();
    await trx
      .updateTable("players")
      .set({
        status: "erased",
        erasedAt: club.now(),
        email: `erased ${id}`,
        passwordHash: null,
        firstName: "",
        lastName: "",
        birthDate: "1900-01-01",
        phone: null,
        gender: null,
        homeAddress: null,
        language: "en",
        verifiedAt: null,
        excludedUntil: null,
        mailTopics: [],
        personHash: null,
      })
      .where("id", "=", id)
      .execute();
  },
};
