import type { Routes } from "#server/platform/http/handler.ts";
import { flagsOn } from "#shared/rules/flags.ts";
import { catalogue } from "../games/index.ts";
import { partnerScopes } from "../partners/index.ts";
import { describeOutage } from "./describe-outage.ts";

export const clubRoutes = {
  async "GET /club"({ club, exchange }) {
    const { name, logoUrl, heroUrl, colours, timeZone, region, minimumAge, helpline, footer, balances } = club.settings;
    const origin = exchange.foreignOrigin;
    const outage = describeOutage(club);
    // During an outage the database may be away, and nothing that it holds is needed.
    const isOpen = !outage?.isActive;
    return {
      ...{ name, logoUrl, heroUrl, colours, timeZone, region, minimumAge, helpline, footer, balances },
      display: club.settings.display,
      isDemo: club.kind === "demo",
      outage,
      flags: flagsOn(club.settings.flags),
      pointsPerDollar: club.settings.tickets.pointsPerDollar,
      ticketFormats: isOpen ? (await catalogue.get(club)).ticketFormats : [],
      partnerScopes: origin && isOpen ? await partnerScopes(club, origin) : null,
    };
  },
} satisfies Routes;
