import { isLoopbackHost } from "#shared/rules/partner-origin.ts";
import { startServer } from "../app.ts";
import { currentRegion } from "../features/location/index.ts";
import { type Club, openClub, requireKind } from "../platform/club.ts";
import { type Config, readConfig } from "../platform/config.ts";
import { createLog } from "../platform/log.ts";
import { OperatorError } from "../platform/operator-error.ts";
import type { Stop } from "../platform/repeat.ts";
import { serveTasks } from "./control-socket.ts";
import { perform } from "./tasks.ts";

/** Starts, announces itself, and on SIGINT or SIGTERM finishes the requests under way before it closes the database. */
async function run(config: Config, start: (club: Club) => Promise<Stop>, announcement: string): Promise<void> {
  // `on`, not `once`: npm and the terminal may each send the signal.
  const signalled = new Promise<string>((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  const log = createLog(config);
  const club = await openClub(config, log);
  const stops: Stop[] = [club.close];
  try {
    stops.unshift(await start(club));
    if (club.engine.embedded)
      stops.unshift(await serveTasks(config.dataDir, (task, terminal) => perform(club, task, terminal), log));
    log.info({ url: config.publicOrigin, database: club.engine.embedded ? "embedded" : "postgresql" }, "serving");
    console.log(announcement);
    log.info({ signal: await signalled }, "stopping");
  } finally {
    for (const stop of stops) await stop();
  }
}

export function runClub(): Promise<void> {
  const config = readConfig(process.env);
  const start = async (club: Club): Promise<Stop> => {
    await requireKind(club, "real");
    if (!config.smtpUrl) club.log.warn("SMTP_URL is not set, so registration, password resets and all mail are off");
    if (!config.plaid) club.log.warn("PLAID_SECRET is not set, so staff verify every identity from a document");
    if (config.plaid?.origin.includes("sandbox")) club.log.warn("PLAID_ENV is sandbox, where invented people pass");
    if (!config.nuvei) club.log.warn("NUVEI_SECRET is not set, so token bundles are not on sale");
    if (config.nuvei?.origin.includes("test")) club.log.warn("NUVEI_ENV is sandbox, where test cards buy tokens");
    if (!(await currentRegion(club))) {
      club.log.warn("The region setting names no US state and no boundary is imported, so every location check fails");
    }
    return startServer(club);
  };
  return run(config, start, `Players Club is serving ${config.publicOrigin}`);
}

export async function runDemo(): Promise<void> {
  const config = readConfig({
    ...process.env,
    PUBLIC_URL: undefined,
    TRUSTED_PROXIES: undefined,
    SMTP_URL: undefined,
    BEACON_URL: undefined,
    MAIL_FROM: undefined,
    PLAID_CLIENT_ID: undefined,
    PLAID_SECRET: undefined,
    PLAID_TEMPLATE_ID: undefined,
    PLAID_ENV: undefined,
    NUVEI_MERCHANT_ID: undefined,
    NUVEI_SITE_ID: undefined,
    NUVEI_SECRET: undefined,
    NUVEI_ENV: undefined,
  });
  if (!isLoopbackHost(config.host)) {
    throw new OperatorError(
      "HOST must be a loopback address for the demo, whose sandbox is open to anyone who can reach it.",
    );
  }
  const { startDemo, partnerSiteOrigin } = await import("#demo/index.ts");
  const announcement = [
    "",
    "Saguaro Lottery, the sample club, is running.",
    "",
    `  Start here:      ${config.publicOrigin}/demo`,
    `  The club's site: ${config.publicOrigin}`,
    `  A partner's:     ${partnerSiteOrigin(config)}`,
    `  A retailer's:    ${partnerSiteOrigin(config)}/bar`,
    "",
  ];
  return run(config, startDemo, announcement.join("\n"));
}
