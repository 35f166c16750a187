import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import { topicsOf } from "#shared/rules/mail-topics.ts";
import { setMailTopics } from "./preferences.ts";

export const mailRoutes = {
  async "GET /me/preferences"({ club, caller }) {
    const { categories } = club.settings.mail;
    const { mailTopics } = await club.db
      .selectFrom("players")
      .select("mailTopics")
      .where("id", "=", caller.playerId)
      .executeTakeFirstOrThrow();
    return { categories, topics: topicsOf(categories).filter((topic) => mailTopics.includes(topic)) };
  },

  async "PUT /me/preferences"({ club, caller, body }) {
    const { categories } = club.settings.mail;
    const topics = topicsOf(categories).filter((topic) => body.topics.includes(topic));
    const unknown = body.topics.findIndex((topic) => !topics.includes(topic));
    if (unknown >= 0) refuse("request.invalid", { field: `topics[${unknown}]`, detail: "There is no such topic." });
    await club.transaction((trx) => setMailTopics(club, trx, [caller.playerId], topics, "settings"));
    return { categories, topics };
  },
} satisfies Routes;
