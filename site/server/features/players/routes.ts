import type { Routes } from "#server/platform/http/handler.ts";

export const playerRoutes = {
  async "GET /me"({ club, caller }) {
    const { verifiedAt, registeredAt, ...player } = await club.db
      .selectFrom("players")
      .select(["id", "email", "firstName", "lastName", "birthDate", "language", "verifiedAt", "registeredAt"])
      .where("id", "=", caller.playerId)
      .executeTakeFirstOrThrow();
    return { ...player, verified: verifiedAt !== null, registeredAt: registeredAt.toISOString() };
  },
} satisfies Routes;
