import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import { countries, statesOf } from "./places.ts";
import { readProfile } from "./profile.ts";

export const playerRoutes = {
  async "GET /me"({ club, caller }) {
    const { verifiedAt, registeredAt, ...player } = await club.db
      .selectFrom("players")
      .select(["id", "email", "firstName", "lastName", "birthDate", "language", "verifiedAt", "registeredAt"])
      .where("id", "=", caller.playerId)
      .executeTakeFirstOrThrow();
    return { ...player, verified: verifiedAt !== null, registeredAt: registeredAt.toISOString() };
  },
  "GET /me/profile": ({ club, caller }) => readProfile(club, caller.playerId),
  async "GET /countries"({ query }) {
    const items = countries(query.language);
    return { items, total: items.length };
  },
  async "GET /countries/{code}/states"({ params }) {
    const items = statesOf(params.code) ?? refuse("request.notFound");
    return { items, total: items.length };
  },
} satisfies Routes;
