// Stands in for Nuvei's Payment Page, refund call and control panel, over its own wire protocol.
import { hash } from "node:crypto";
import type { Hono } from "hono";
import type { Club } from "#server/platform/club.ts";
import { Exchange, type HonoContext, type HonoEnv } from "#server/platform/http/exchange.ts";
import { readBody, readJsonBody } from "#server/platform/http/read-body.ts";
import { languageOf } from "#shared/i18n/language.ts";
import { MINUTE_MS } from "#shared/rules/club-time.ts";
import { panelPage, paymentPage } from "../pages/payment.ts";
import { sandboxMerchant } from "./merchant.ts";
import { noticeFields, notify, reverseSale } from "./notices.ts";
import { type Payment, TEST_CARDS, type TestCard, transactionIdOf } from "./payments.ts";

/** Time enough to spend some of the tokens. */
const CHARGEBACK_AFTER_MS = 2 * MINUTE_MS;
const REQUIRED =
  "merchant_id merchant_site_id total_amount currency user_token_id item_name_1 item_amount_1 item_quantity_1 time_stamp version notify_url".split(
    " ",
  );
const REFUND_SIGNED =
  "merchantId merchantSiteId clientRequestId clientUniqueId amount currency relatedTransactionId url timeStamp".split(
    " ",
  );
const OUTCOMES = {
  approve: ["APPROVED", "success_url"],
  chargeback: ["APPROVED", "success_url"],
  decline: ["DECLINED", "error_url"],
  pending: ["PENDING", "pending_url"],
} as const;

export function mountPaymentSandbox(app: Hono<HonoEnv>, club: Club): void {
  const { secret } = sandboxMerchant(club.config);
  const payments = club.db.selectFrom("demoPayments").selectAll();
  const find = (id: string): Promise<Payment | undefined> =>
    payments.where("id", "=", Number(/^\d{1,15}$/.exec(id) ?? 0)).executeTakeFirst();

  function leave(context: HonoContext, address: string | null, fields: URLSearchParams): Response {
    if (!address?.startsWith(`${club.config.publicOrigin}/`)) return context.text("Invalid return address", 400);
    return context.redirect(`${address}${address.includes("?") ? "&" : "?"}${fields}`, 303);
  }

  app.use("/ppp/*", (context, next) => {
    context.env.outgoing.setHeader("content-security-policy", "default-src 'self'");
    return next();
  });

  app.on(["GET", "POST"], "/ppp/purchase.do", async (context) => {
    const request = new URL(context.req.url).searchParams;
    const values = [...request].flatMap(([name, value]) => (name === "checksum" ? [] : [value]));
    const isSigned = request.get("checksum") === hash("sha256", secret + values.join(""));
    const isComplete =
      REQUIRED.every((name) => request.get(name)) && /^\d+\.\d\d$/.test(`${request.get("total_amount")}`);
    if (!isSigned || !isComplete) {
      const error = isSigned ? "Missing parameter" : "Invalid checksum";
      return leave(context, request.get("error_url"), new URLSearchParams({ ppp_status: "FAIL", Error: error }));
    }
    const language = languageOf(request.get("merchantLocale")?.slice(0, 2));
    if (context.req.method === "GET") return context.html(paymentPage(request, language, false));

    const form = new URLSearchParams(`${await readBody(new Exchange(context, club.config))}`);
    if (form.has("cancel")) return leave(context, request.get("back_url"), new URLSearchParams());
    const digits = (typed: string | null): string | undefined => typed?.replace(/\D/g, "");
    const card = (Object.keys(TEST_CARDS) as TestCard[]).find(
      (each) => digits(TEST_CARDS[each]) === digits(form.get("number")),
    );
    if (!card) return context.html(paymentPage(request, language, true));

    const [status, returnTo] = OUTCOMES[card];
    const payment = await club.db
      .insertInto("demoPayments")
      .values({
        type: "Sale",
        status,
        productId: request.get("productId") ?? "",
        clientUniqueId: request.get("merchant_unique_id") ?? "",
        amount: `${request.get("total_amount")}`,
        chargeBackAt: card === "chargeback" ? new Date(club.now().getTime() + CHARGEBACK_AFTER_MS) : null,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await notify(club, payment);
    return leave(context, request.get(returnTo), noticeFields(club, payment));
  });

  app.post("/ppp/api/v1/refundTransaction.do", async (context) => {
    const request: Record<string, string> = Object(await readJsonBody(new Exchange(context, club.config)));
    if (request.checksum !== hash("sha256", REFUND_SIGNED.map((name) => request[name]).join("") + secret)) {
      return context.json({ status: "ERROR", errCode: 1001, reason: "Invalid checksum" });
    }
    const sale = await find(`${request.relatedTransactionId}`.replace(/^7110*/, ""));
    const refund =
      sale && sale.amount === request.amount && (await reverseSale(club, sale, "Credit", request.clientUniqueId));
    // Its notification follows with the next sweep, so the club hears of a refund twice, as it would from Nuvei.
    if (!refund) return context.json({ status: "SUCCESS", transactionStatus: "ERROR" });
    return context.json({
      status: "SUCCESS",
      transactionStatus: "APPROVED",
      transactionId: transactionIdOf(refund.id),
    });
  });

  app.get("/ppp", async (context) => {
    const language = languageOf(context.req.query("lang") ?? new Exchange(context, club.config).language);
    return context.html(panelPage(await payments.orderBy("id", "desc").limit(50).execute(), language));
  });

  app.post("/ppp/payments/:id/:action{APPROVED|DECLINED|Chargeback}", async (context) => {
    if (new Exchange(context, club.config).foreignOrigin) return context.text("Forbidden", 403);
    const { id, action } = context.req.param();
    const sale = await find(id);
    const settle = club.db
      .updateTable("demoPayments")
      .set({ status: action === "APPROVED" ? action : "DECLINED", isNotified: false })
      .where("id", "=", sale?.id ?? 0)
      .where("status", "=", "PENDING")
      .returningAll();
    const news =
      sale && (await (action === "Chargeback" ? reverseSale(club, sale, action) : settle.executeTakeFirst()));
    if (news) await notify(club, news);
    return context.redirect(`/ppp?lang=${languageOf(context.req.query("lang"))}`, 303);
  });
}
