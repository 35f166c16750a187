import type { Currency } from "./holdings.ts";
import type { RewardType } from "./reward-types.ts";

/** Each event's `data`. Receivers rely on these, so members may be added but never renamed. */
export interface WebhookEvents {
  "player.registered": { playerId: number };
  "ticket.entered": {
    playerId: number;
    entryNumber: number;
    gameId: number;
    priceCents: number;
    points: number;
    entries: { drawingId: number; count: number }[];
  };
  "sweepstakes.entered": {
    playerId: number;
    sweepstakesId: number;
    drawingId: number;
    entries: number;
    tokens: number;
  };
  "reward.redeemed": {
    playerId: number;
    redemptionId: string;
    rewardId: number;
    rewardType: RewardType;
    quantity: number;
    spent: number;
    currency: Currency;
  };
  "prize.won": { playerId: number; prizeId: number; drawingId: number; valueCents: number; claimBy: string };
}

export type WebhookEventType = keyof WebhookEvents;
export type WebhookEvent = { [Type in WebhookEventType]: { type: Type; data: WebhookEvents[Type] } }[WebhookEventType];

export const WEBHOOK_EVENT_TYPES = [
  "player.registered",
  "ticket.entered",
  "sweepstakes.entered",
  "reward.redeemed",
  "prize.won",
] as const satisfies WebhookEventType[];

/** Sent only when an admin asks. */
export const TEST_EVENT_TYPE = "webhook.test";
