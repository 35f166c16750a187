import { sql } from "kysely";
import type { Routes } from "#server/platform/http/handler.ts";
import { PLAYER_NAME, queuePage } from "./queue-page.ts";
import { countWaiting } from "./waiting.ts";

/** The queues whose rows are dealt with by acting on an account. */
export const accountQueues = {
  "GET /staff/held-players"({ club: { db }, query }) {
    const held = db
      .selectFrom("players")
      .select(["id", "id as playerId", PLAYER_NAME, "email", "birthDate", "homeAddress", "registeredAt"])
      .where("status", "=", "held")
      .orderBy("id");
    return queuePage(held, query, countWaiting(db, "held"));
  },
  "GET /staff/adjustments"({ club, query }) {
    const waiting = club.db
      .selectFrom("adjustments")
      .innerJoin("players", "players.id", "playerId")
      .select([
        "adjustments.id",
        "playerId",
        PLAYER_NAME,
        "email",
        "currency",
        "amount",
        "reason",
        "askedBy",
        "askedAt",
      ])
      .select(sql<boolean>`(excluded_until > ${club.now()}) is true`.as("isExcluded"))
      .where("adjustments.status", "=", "waiting")
      .orderBy("adjustments.id");
    return queuePage(waiting, query, countWaiting(club.db, "adjustments"));
  },
  "GET /staff/suspicions"({ club: { db }, query }) {
    const listed = db
      .selectFrom("suspicions")
      .innerJoin("players", "id", "playerId")
      .select(["playerId", PLAYER_NAME, "email", "reason", "count", "outOf", "noticedAt"])
      .select(sql<boolean>`status = 'suspended'`.as("isSuspended"))
      .orderBy("noticedAt", "desc")
      .orderBy("playerId", "desc")
      .orderBy("reason", "desc");
    return queuePage(listed, query, countWaiting(db, "suspicions"));
  },
} satisfies Routes;
