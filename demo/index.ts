import { type Extension, startServer } from "#server/app.ts";
import { savePartner } from "#server/features/partners/index.ts";
import { type Club, requireKind } from "#server/platform/club.ts";
import { staticFiles } from "#server/platform/http/static-files.ts";
import { distPath } from "#server/platform/package-files.ts";
import type { Stop } from "#server/platform/repeat.ts";
import { DEFAULT_PARTNER_SCOPES } from "#shared/rules/partner-origin.ts";
import { mailboxMailer } from "./mailbox/mailbox.ts";
import { mountMailbox } from "./mailbox/page.ts";
import { sandboxMerchant } from "./nuvei/merchant.ts";
import { followUpPayments } from "./nuvei/notices.ts";
import { DEMO_HOST_NAMES, partnerSiteOrigin } from "./origins.ts";
import { mountTour } from "./pages/tour.ts";
import { mountTourDrawings } from "./pages/tour-drawings.ts";
import { mountTourStaff } from "./pages/tour-staff.ts";
import { startPartnerSite } from "./partner-site.ts";
import { sandboxAccount } from "./plaid/account.ts";
import { mountPlaidApi } from "./plaid/api.ts";
import { mountScanPage } from "./plaid/scan-page.ts";
import { holdDraws } from "./sample-club/draw-games-feed.ts";
import { holdQuickDraws, startQuickDrawFeed } from "./sample-club/quick-draw-feed.ts";
import { seedSampleClub } from "./sample-club/seed.ts";
import { sandboxBeacon } from "./sandbox/beacon.ts";
import { mountSandbox } from "./sandbox/routes.ts";

export { partnerSiteOrigin };

/** The sample club with its sandbox and tour, and a sample partner's site on the next port. */
export async function startDemo(club: Club): Promise<Stop> {
  await requireKind(club, "demo");
  await seedSampleClub(club);
  await holdDraws(club);
  await savePartner(club, {
    origin: partnerSiteOrigin(club.config),
    name: "Mesa Market",
    scopes: [...DEFAULT_PARTNER_SCOPES, "rewards", "arcade", "store"],
  });

  const files = staticFiles(distPath("demo"), club.config);
  const extension: Extension = {
    hostNames: [...DEMO_HOST_NAMES, club.config.host],
    sweepTasks: [holdQuickDraws, holdDraws, followUpPayments],
    mailer: mailboxMailer(club),
    plaid: sandboxAccount(club.config),
    nuvei: sandboxMerchant(club.config),
    beacon: sandboxBeacon(club),
    mount(app) {
      mountSandbox(app, club, extension.sweepTasks);
      mountTour(app, club);
      mountTourDrawings(app, club);
      mountTourStaff(app, club);
      mountMailbox(app, club);
      mountPlaidApi(app, club);
      mountScanPage(app, club);
      app.get("/demo/*", files);
    },
  };
  const stopPartnerSite = await startPartnerSite(club, files);
  try {
    const stopFeed = await startQuickDrawFeed(club);
    const stopServer = await startServer(club, extension).catch(async (error: unknown) => {
      await stopFeed();
      throw error;
    });
    return async () => void (await Promise.all([stopFeed(), stopServer(), stopPartnerSite()]));
  } catch (error) {
    await stopPartnerSite();
    throw error;
  }
}
