import { EventEmitter } from "node:events";
import { sql } from "kysely";
import type { Engine } from "./database/engine.ts";
import type { Db } from "./database/tables.ts";

const CHANNEL = "players_club";

/** News between nodes. An event only says what to read again, since any one of them can be lost. */
export interface Events {
  /** The handler gets no subject after a gap in listening, when anything may have changed. */
  subscribe(topic: string, handler: (subject?: string) => void): void;
}

/** Reaches every node, this one too, when the transaction commits. */
export async function publish(db: Db, topic: string, subject = ""): Promise<void> {
  await sql`select pg_notify(${CHANNEL}, ${`${topic} ${subject}`})`.execute(db);
}

export async function listenForEvents(engine: Engine): Promise<Events> {
  const topics = new EventEmitter().setMaxListeners(0);
  await engine.listen(CHANNEL, {
    onPayload(payload) {
      const [topic = "", subject] = payload.split(" ");
      topics.emit(topic, subject);
    },
    onGap() {
      for (const topic of topics.eventNames()) topics.emit(topic);
    },
  });
  return { subscribe: (topic, handler) => void topics.on(topic, handler) };
}
