import { Hono } from "hono";
import { type Calls, calls } from "#shared/contracts/index.ts";
import { accountRoutes, privacyRoutes } from "./features/account/index.ts";
import { activityData, activityRoutes, collectionHooks } from "./features/activities/index.ts";
import { captchaRoutes, pruneCaptchas } from "./features/captcha/index.ts";
import { clubRoutes } from "./features/club/index.ts";
import { contentRoutes } from "./features/content/index.ts";
import { drawingData, drawingRoutes, drawingTasks, takeRoundsFrom } from "./features/drawings/index.ts";
import { editingRoutes, publishDueDrafts, type RenderAs, recordRoutes } from "./features/editing/index.ts";
import { expirePoints, expiryRoutes } from "./features/expiry/index.ts";
import { feedbackData, feedbackRoutes } from "./features/feedback/index.ts";
import { gameRoutes } from "./features/games/index.ts";
import { historyRoutes } from "./features/history/index.ts";
import {
  connectIdentityProvider,
  identityData,
  identityRoutes,
  lapseIdentityAttempts,
} from "./features/identity/index.ts";
import { dropLapsedImports, importRoutes, stopImports } from "./features/imports/index.ts";
import { inviteData, inviteRoutes } from "./features/invites/index.ts";
import { identifyKey, KEY_PREFIX } from "./features/keys/index.ts";
import { ledgerData, ledgerRoutes, releaseDueHolds } from "./features/ledger/index.ts";
import { locationRoutes } from "./features/location/index.ts";
import { loungeRoutes } from "./features/lounge/index.ts";
import { deliverMail, mailData, mailRoutes, mountUnsubscribe, pruneMailLog } from "./features/mail/index.ts";
import {
  identifyPartnerToken,
  PARTNER_TOKEN_PREFIX,
  partnerData,
  partnerRoutes,
  partnerScopes,
  pruneApplications,
  staffPartnerRoutes,
} from "./features/partners/index.ts";
import { playerData, playerRoutes } from "./features/players/index.ts";
import { answerLinkRequests, mailedKeyData, pruneMailedKeys, recoveryRoutes } from "./features/recovery/index.ts";
import { pruneRegistrations, registrationRoutes } from "./features/registration/index.ts";
import { foldReports, marketingListRoutes, reportRoutes } from "./features/reports/index.ts";
import { resultRoutes, startLiveGames } from "./features/results/index.ts";
import { mountGameFrames, revealData, revealRoutes } from "./features/reveals/index.ts";
import { confirmRedemptions, rewardData, rewardRoutes } from "./features/rewards/index.ts";
import { setupRoutes } from "./features/setup/index.ts";
import { identifySignIn, pruneSignIns, signInData, signInRoutes } from "./features/sign-ins/index.ts";
import { audited, identifyStaff, pruneStaffSignIns, STAFF_TOKEN_PREFIX, staffRoutes } from "./features/staff/index.ts";
import { connectPaymentProvider, storeData, storeRoutes } from "./features/store/index.ts";
import {
  deskPlayerRoutes,
  deskTicketRoutes,
  examineAccounts,
  queueRoutes,
  supportData,
} from "./features/support/index.ts";
import { sweepstakesData, sweepstakesRoutes } from "./features/sweepstakes/index.ts";
import { type TicketHooks, ticketData, ticketRoutes } from "./features/tickets/index.ts";
import { mountImages, uploadData, uploadRoutes } from "./features/uploads/index.ts";
import { deliverWebhooks, pruneDeliveries, webhookRoutes } from "./features/webhooks/index.ts";
import type { Beacon } from "./gateways/beacon.ts";
import { drandBeacon } from "./gateways/drand-beacon.ts";
import type { Mailer } from "./gateways/mailer.ts";
import type { NuveiAccount } from "./gateways/nuvei/account.ts";
import { nuveiPayments } from "./gateways/nuvei/payments.ts";
import type { PlaidAccount } from "./gateways/plaid/client.ts";
import { plaidIdentity } from "./gateways/plaid/identity.ts";
import { smtpMailer } from "./gateways/smtp-mailer.ts";
import { earlierBuilds, keepBuild, pruneEarlierBuilds } from "./pages/earlier-builds.ts";
import { mountBrand } from "./pages/mount-brand.ts";
import { pageRenderer, sitePages } from "./pages.ts";
import type { Club } from "./platform/club.ts";
import { dropAbandonedStaging } from "./platform/database/staging.ts";
import { keepUp, UPKEEP_INTERVAL_MS } from "./platform/database/upkeep.ts";
import { pruneFailedJobs } from "./platform/failed-jobs.ts";
import type { Credentials } from "./platform/http/caller.ts";
import { Exchange, type HonoContext, type HonoEnv } from "./platform/http/exchange.ts";
import type { Handlers } from "./platform/http/handler.ts";
import { mountHealthChecks } from "./platform/http/health.ts";
import { listen, securityHeaders } from "./platform/http/listen.ts";
import { mountCalls } from "./platform/http/mount-calls.ts";
import { mountOpenApi } from "./platform/http/openapi.ts";
import { perMinuteLimit } from "./platform/http/rate-limit.ts";
import { problemOf, respondWithProblem } from "./platform/http/respond.ts";
import { staticFiles } from "./platform/http/static-files.ts";
import { pruneIdempotencyRecords } from "./platform/idempotency.ts";
import { type SweepTask, startJobs } from "./platform/jobs.ts";
import { pruneLockouts } from "./platform/lockouts.ts";
import { measure } from "./platform/metrics.ts";
import { refuseInOutage } from "./platform/outage.ts";
import { distPath } from "./platform/package-files.ts";
import type { PersonalData } from "./platform/personal-data.ts";
import { Refusal } from "./platform/refusal.ts";
import { repeat, type Stop } from "./platform/repeat.ts";

const API_PREFIX = "/api/v1";
/** Two hundred displays behind one address, all reloading at once, use a fraction of this. */
const GUEST_CALLS_PER_MINUTE = 12_000;

/** Each feature's part in a player's download and erasure. The player's own comes first, and so is erased last. */
const personalData: readonly PersonalData[] = [
  playerData,
  supportData,
  ledgerData,
  signInData,
  partnerData,
  identityData,
  mailData,
  mailedKeyData,
  inviteData,
  feedbackData,
  drawingData,
  ticketData,
  revealData,
  rewardData,
  sweepstakesData,
  activityData,
  uploadData,
  storeData,
];

export const ticketHooks: TicketHooks = collectionHooks;

const renderPreview: RenderAs = async (stage, { exchange, caller, language }, address) => {
  const { visitOf, renderPage } = await pageRenderer(stage, handlers);
  return renderPage(address, await visitOf(exchange, caller, language, null));
};

const handlers: Handlers<Calls> = {
  ...staffRoutes,
  ...recordRoutes(renderPreview),
  ...editingRoutes,
  ...clubRoutes,
  ...contentRoutes,
  ...feedbackRoutes,
  ...ledgerRoutes,
  ...expiryRoutes,
  ...historyRoutes,
  ...playerRoutes,
  ...captchaRoutes,
  ...signInRoutes,
  ...mailRoutes,
  ...recoveryRoutes,
  ...inviteRoutes,
  ...registrationRoutes,
  ...accountRoutes,
  ...privacyRoutes(personalData),
  ...partnerRoutes,
  ...staffPartnerRoutes,
  ...identityRoutes,
  ...locationRoutes,
  ...uploadRoutes,
  ...webhookRoutes,
  ...importRoutes,
  ...setupRoutes,
  ...gameRoutes,
  ...resultRoutes,
  ...drawingRoutes,
  ...revealRoutes,
  ...rewardRoutes,
  ...loungeRoutes,
  ...sweepstakesRoutes,
  ...ticketRoutes(ticketHooks),
  ...activityRoutes,
  ...deskPlayerRoutes,
  ...deskTicketRoutes(ticketHooks),
  ...queueRoutes,
  ...reportRoutes,
  ...marketingListRoutes,
  ...storeRoutes,
};

const credentials: Credentials = {
  partnerScopes,
  identify(club, token, passive) {
    if (token.startsWith(STAFF_TOKEN_PREFIX)) return identifyStaff(club, token, passive);
    if (token.startsWith(KEY_PREFIX)) return identifyKey(club, token);
    return (token.startsWith(PARTNER_TOKEN_PREFIX) ? identifyPartnerToken : identifySignIn)(club, token, passive);
  },
};

export const sweepTasks: readonly SweepTask[] = [
  releaseDueHolds,
  confirmRedemptions,
  lapseIdentityAttempts,
  publishDueDrafts,
  ...drawingTasks,
  expirePoints,
  examineAccounts,
  foldReports,
  pruneMailLog,
  pruneFailedJobs,
  pruneSignIns,
  pruneStaffSignIns,
  pruneMailedKeys,
  pruneRegistrations,
  pruneCaptchas,
  pruneDeliveries,
  pruneEarlierBuilds,
  pruneApplications,
  pruneLockouts,
  pruneIdempotencyRecords,
  dropAbandonedStaging,
  dropLapsedImports,
];

/** What the demo adds to a server. */
export interface Extension {
  mount(app: Hono<HonoEnv>): void;
  sweepTasks: readonly SweepTask[];
  hostNames: readonly string[];
  /** Stands in where there is no SMTP server. */
  mailer: Mailer;
  /** Takes the place of any that is configured. */
  plaid: PlaidAccount;
  nuvei: NuveiAccount;
  beacon: Beacon;
}

async function mountRoutes(app: Hono<HonoEnv>, club: Club, extension?: Extension): Promise<void> {
  const fail = (error: unknown, context: HonoContext): Promise<Response> => {
    const exchange = new Exchange(context, club.config);
    return respondWithProblem(club, exchange, problemOf(club, error, exchange.language));
  };
  app.onError(fail);
  app.notFound((context) => fail(new Refusal("request.notFound"), context));

  const api = { prefix: API_PREFIX, contracts: calls, handlers, credentials, audited };
  mountCalls(app, club, { ...api, admit: refuseInOutage, limitGuest: perMinuteLimit(GUEST_CALLS_PER_MINUTE) });
  mountOpenApi(app, club, api);
  mountGameFrames(app, club);
  mountHealthChecks(app, club);
  mountUnsubscribe(app, club);
  mountBrand(app, club);
  mountImages(app, club);
  extension?.mount(app);
  app.get("/api/*", (context) => context.notFound());
  await keepBuild(club, distPath("public"));
  app.get(
    "*",
    staticFiles(distPath("public"), club.config),
    earlierBuilds(club),
    await sitePages(club, handlers, credentials),
  );
}

/** Serves the API, the embeds and the site, and takes this node's share of the jobs. */
export async function startServer(club: Club, extension?: Extension): Promise<Stop> {
  const { host, port, publicOrigin, smtpUrl, mailFrom } = club.config;
  const app = new Hono<HonoEnv>();
  const serveMetrics = measure(app, club);
  await mountRoutes(app, club, extension);
  const plaid = extension?.plaid ?? club.config.plaid;
  if (plaid) connectIdentityProvider(club, plaidIdentity(plaid));
  const nuvei = extension?.nuvei ?? club.config.nuvei;
  if (nuvei) connectPaymentProvider(club, nuveiPayments(nuvei));
  const mailer = smtpUrl ? smtpMailer(smtpUrl, mailFrom) : extension?.mailer;
  if (mailer) await deliverMail(club, mailer);
  await answerLinkRequests(club);
  takeRoundsFrom(club, extension ? extension.beacon : drandBeacon(club.config.beaconUrl));
  const stopJobs = await startJobs(club, [...sweepTasks, ...(extension?.sweepTasks ?? [])]);
  const stopUpkeep = club.engine.embedded ? repeat("upkeep", UPKEEP_INTERVAL_MS, club.log, () => keepUp(club)) : null;
  const stopWebhooks = deliverWebhooks(club);
  let stopMetrics: Stop | null = null;
  const stopWork = async (): Promise<void> =>
    void (await Promise.all([
      stopJobs().then(mailer?.close),
      stopUpkeep?.(),
      stopMetrics?.(),
      stopWebhooks(),
      stopImports(club),
    ]));
  const stopLiveGames = startLiveGames(club);
  try {
    stopMetrics = await serveMetrics();
    const headers = securityHeaders(publicOrigin);
    const stopListening = await listen(app, { host, port, headers, hostNames: extension?.hostNames });
    return () => Promise.all([stopListening(), stopLiveGames()]).then(stopWork);
  } catch (error) {
    await Promise.all([stopLiveGames(), stopWork()]);
    throw error;
  }
}
