import { adjustmentCalls } from "./desk-adjustments.ts";
import { claimCalls } from "./desk-claims.ts";
import { deskOrderCalls } from "./desk-orders.ts";
import { deskPlayerCalls } from "./desk-players.ts";
import { queueCalls } from "./desk-queues.ts";
import { deskTicketCalls } from "./desk-tickets.ts";

export const deskCalls = {
  ...deskPlayerCalls,
  ...deskTicketCalls,
  ...adjustmentCalls,
  ...deskOrderCalls,
  ...claimCalls,
  ...queueCalls,
};
