import { expect } from "vitest";
import { fillTicket, signInThroughWindow, textOf } from "./browser.ts";

export const TICKET_FILE = "Game number,Ticket number,Validation number,Price\n1402,0042000317009,058,20\n";

/** A guest types the ticket in `TICKET_FILE` into the partner's page, signs in, and sees the points on both sites. */
export async function enterImportedTicketAsGuest(page, demo) {
  const player = await demo.player();
  await page.goto(demo.partnerOrigin);
  await fillTicket(page, { code: "0042 000317 009", validationCode: "058" });
  await signInThroughWindow(page, page.getByRole("button", { name: "Enter ticket" }), player);

  await textOf(page.getByRole("dialog")).toMatch(
    /Desert Gold.*You earned 200 points.*20 entries in Desert Dream.*neither checks nor claims/,
  );
  await textOf(page.locator("players-club-points-strip").getByRole("status")).toBe("200 points 0 tokens");
  expect(await page.context().cookies(demo.partnerOrigin)).toEqual([]);

  await page.goto(demo.origin);
  await textOf(page.locator("players-club-points-strip").getByRole("status")).toBe("200 points 0 tokens");
}
