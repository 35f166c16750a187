import type { Routes } from "#server/platform/http/handler.ts";
import { spendCaptcha } from "../captcha/index.ts";
import { guestAsSender, playerAsSender, sendFeedback } from "./send-feedback.ts";

const MAX_BROWSER_LENGTH = 300;

export const feedbackRoutes = {
  async "POST /feedback"({ club, caller, exchange, body }) {
    const sender = caller?.kind === "player" ? await playerAsSender(club, caller.playerId) : guestAsSender(body);
    await spendCaptcha(club, body.captcha);
    await sendFeedback(club, sender, {
      subject: body.subject,
      message: body.message,
      language: exchange.language,
      browser: exchange.header("user-agent")?.slice(0, MAX_BROWSER_LENGTH) ?? "",
    });
  },
} satisfies Routes;
