import { deskQueueText } from "#shared/i18n/staff/desk-queues.ts";
import { language } from "../../kit/index.ts";

export const text = deskQueueText[language];
export const { words } = text;

/** What every queue's table, and every button in one of its rows, has in common. */
export const QUEUE = { words, empty: text.empty };
export const IN_ROW = { words, look: "quiet" } as const;
