import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";

export const uploadRoutes = {
  async "GET /me/uploads/{id}"({ club, caller, params }) {
    const upload = await club.db
      .selectFrom("uploads")
      .select("bytes")
      .where("id", "=", params.id)
      .where("playerId", "=", caller.playerId)
      .executeTakeFirst();
    if (!upload) refuse("request.notFound");
    const headers = {
      "content-type": "image/webp",
      "cache-control": "no-store",
      "cross-origin-resource-policy": "same-origin",
    };
    return new Response(new Uint8Array(upload.bytes), { headers });
  },
} satisfies Routes;
