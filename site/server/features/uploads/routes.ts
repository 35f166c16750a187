import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import { privateImage } from "./private-image.ts";

export const uploadRoutes = {
  async "GET /me/uploads/{id}"({ club, caller, params }) {
    const upload = await club.db
      .selectFrom("uploads")
      .select("bytes")
      .where("id", "=", params.id)
      .where("playerId", "=", caller.playerId)
      .executeTakeFirst();
    if (!upload) refuse("request.notFound");
    return privateImage(upload.bytes);
  },
} satisfies Routes;
