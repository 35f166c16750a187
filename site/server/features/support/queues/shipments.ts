import type { Club } from "#server/platform/club.ts";
import { csvDownload } from "#server/platform/csv/download.ts";
import type { Paging } from "#server/platform/database/newest-page.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Answer } from "#shared/contracts/index.ts";
import { deskWording } from "#shared/i18n/desk-wording.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { clubDay } from "#shared/rules/club-time.ts";
import { markShipped, refundShipment, storedReward, waitingShipments } from "../../rewards/index.ts";
import { countWaiting } from "./waiting.ts";

const MOST_IN_A_FILE = 5000;

async function shipments(club: Club, paging: Paging): Promise<Answer<"GET /staff/shipments">["items"]> {
  const rows = await waitingShipments(club, paging);
  const described = rows.map(async ({ id, playerId, rewardId, quantity, redeemedAt, shipTo }) => {
    const { title } = await storedReward(club, rewardId);
    return { id, playerId, title, quantity, redeemedAt: redeemedAt.toISOString(), shipTo };
  });
  return Promise.all(described);
}

export const shipmentQueue = {
  "GET /staff/shipments": async ({ club, query }) => ({
    items: await shipments(club, query),
    ...(await countWaiting(club.db, "shipments", query)),
  }),
  async "GET /staff/shipments/csv"({ club, query, exchange, audit }) {
    const language = query.lang ?? exchange.language;
    const items = await shipments(club, { page: 0, size: MOST_IN_A_FILE });
    audit.playerIds.push(...items.map(({ playerId }) => playerId));
    const rows = items.map(({ id, redeemedAt, title, quantity, shipTo: to }) => [
      ...[id, clubDay(new Date(redeemedAt), club.settings.timeZone), inLanguage(title, language), quantity],
      ...[to.name, to.address1, to.apartmentNumber ?? null, to.city, to.state, to.zipCode, to.country],
    ]);
    return csvDownload("shipments.csv", deskWording[language].shipmentColumns, [rows]);
  },
  async "POST /staff/players/{playerId}/shipments/{id}/send"({ club, params }) {
    if (!(await markShipped(club, params.playerId, params.id))) refuse("desk.notWaiting");
  },
  async "POST /staff/players/{playerId}/shipments/{id}/refund"({ club, params }) {
    if (!(await refundShipment(club, params.playerId, params.id))) refuse("desk.notWaiting");
  },
} satisfies Routes;
