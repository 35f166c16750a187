import { DAY_MS } from "./club-time.ts";

export type DrawingStatus = "comingSoon" | "new" | "endingSoon" | "active" | "completed";

const NEW_DAYS = 31;
const ENDING_SOON_DAYS = 7;

export function drawingStatus(now: Date, opensAt: Date, closesAt: Date): DrawingStatus {
  if (now < opensAt) return "comingSoon";
  if (now >= closesAt) return "completed";
  if (closesAt.getTime() - now.getTime() <= ENDING_SOON_DAYS * DAY_MS) return "endingSoon";
  return now.getTime() - opensAt.getTime() < NEW_DAYS * DAY_MS ? "new" : "active";
}
