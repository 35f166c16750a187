import { type AliasedRawBuilder, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { PLAYER_NAME, queuePage } from "./queue-page.ts";
import { countWaiting } from "./waiting.ts";

const isExcluded = (club: Club): AliasedRawBuilder<boolean, "isExcluded"> =>
  sql<boolean>`(excluded_until > ${club.now()}) is true`.as("isExcluded");

/** The queues whose rows are dealt with by acting on an account. */
export const accountQueues = {
  "GET /staff/held-players"({ club, query }) {
    const held = club.db
      .selectFrom("players")
      .select(["id", "id as playerId", PLAYER_NAME, "email", "birthDate", "homeAddress", isExcluded(club)])
      .where("status", "=", "held")
      .orderBy("id");
    return queuePage(held, query, countWaiting(club.db, "held", query));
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
      .select(isExcluded(club))
      .where("adjustments.status", "=", "waiting")
      .orderBy("adjustments.id");
    return queuePage(waiting, query, countWaiting(club.db, "adjustments", query));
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
    return queuePage(listed, query, countWaiting(db, "suspicions", query));
  },
} satisfies Routes;
