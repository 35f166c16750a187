import type { Routes } from "#server/platform/http/handler.ts";
import { flagsOn } from "#shared/rules/flags.ts";
import { catalogue } from "../games/index.ts";
import { partnerScopes } from "../partners/index.ts";

export const clubRoutes = {
  async "GET /club"({ club, exchange }) {
    const { name, logoUrl, heroUrl, colours, timeZone, region, minimumAge, helpline, footer, balances } = club.settings;
    const origin = exchange.foreignOrigin;
    return {
      ...{ name, logoUrl, heroUrl, colours, timeZone, region, minimumAge, helpline, footer, balances },
      isDemo: club.kind === "demo",
      flags: flagsOn(club.settings.flags),
      pointsPerDollar: club.settings.tickets.pointsPerDollar,
      ticketFormats: (await catalogue.get(club)).ticketFormats,
      partnerScopes: origin ? await partnerScopes(club, origin) : null,
    };
  },
} satisfies Routes;
