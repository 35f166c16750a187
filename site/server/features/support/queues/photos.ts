import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import { privateImage } from "../../uploads/index.ts";
import { PLAYER_NAME, queuePage } from "./queue-page.ts";
import { countWaiting } from "./waiting.ts";

export const photoQueue = {
  "GET /staff/photos"({ club: { db }, query }) {
    const photos = db
      .selectFrom("uploads")
      .innerJoin("players", "players.id", "playerId")
      .select(["uploads.id", "playerId", PLAYER_NAME, "email", "title", "uploadedAt"])
      .where("reviewedAt", "is", null)
      .orderBy("uploadedAt")
      .orderBy("uploads.id");
    return queuePage(photos, query, countWaiting(db, "photos", query));
  },
  async "GET /staff/photos/{id}/image"({ club, params, audit }) {
    const photo = club.db.selectFrom("uploads").select(["playerId", "bytes"]).where("id", "=", params.id);
    const { playerId, bytes } = (await photo.executeTakeFirst()) ?? refuse("request.notFound");
    audit.playerIds.push(playerId);
    return privateImage(bytes);
  },
  async "POST /staff/photos/{id}/approve"({ club, params }) {
    const kept = club.db
      .updateTable("uploads")
      .set({ reviewedAt: club.now() })
      .where("id", "=", params.id)
      .where("reviewedAt", "is", null);
    return (await kept.returning("playerId").executeTakeFirst()) ?? refuse("desk.notWaiting");
  },
  async "DELETE /staff/photos/{id}"({ club, params }) {
    const deleted = club.db.deleteFrom("uploads").where("id", "=", params.id);
    return (await deleted.returning("playerId").executeTakeFirst()) ?? refuse("desk.notWaiting");
  },
} satisfies Routes;
