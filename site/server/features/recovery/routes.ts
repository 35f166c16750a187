import type { Club } from "#server/platform/club.ts";
import type { Exchange } from "#server/platform/http/exchange.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { perMinuteLimit } from "#server/platform/http/rate-limit.ts";
import { normaliseEmail } from "#shared/rules/email-address.ts";
import { requireMail } from "../mail/index.ts";
import { requestLink } from "./link-requests.ts";
import { checkKey } from "./mailed-keys.ts";
import { setPasswordByKey } from "./set-password.ts";

const limitRequests = perMinuteLimit(600);

const askFor =
  (purpose: "activation" | "password" | "reactivation") =>
  ({ club, exchange, body }: { club: Club; exchange: Exchange; body: { email: string } }): Promise<void> => {
    requireMail(club);
    limitRequests(exchange.address);
    return club.transaction((trx) => requestLink(club, trx, { purpose, email: normaliseEmail(body.email) }));
  };

export const recoveryRoutes = {
  "POST /activation-mails": askFor("activation"),
  "POST /password-resets": askFor("password"),
  "POST /reactivations": askFor("reactivation"),
  "POST /password-resets/finish": ({ club, body }) => setPasswordByKey(club, "password", body),
  "POST /reactivations/finish": ({ club, body }) => setPasswordByKey(club, "reactivation", body),
  "GET /mailed-keys": async ({ club, query }) => ({
    email: (await checkKey(club, club.db, query.purpose, query.key)).email,
  }),
} satisfies Routes;
