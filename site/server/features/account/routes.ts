import { SIGN_IN_COOKIE } from "#server/platform/http/exchange.ts";
import type { Handlers, Routes } from "#server/platform/http/handler.ts";
import { perMinuteLimit } from "#server/platform/http/rate-limit.ts";
import type { PersonalData } from "#server/platform/personal-data.ts";
import type { Calls } from "#shared/contracts/index.ts";
import { confirmPassword } from "../sign-ins/index.ts";
import { askForEmailChange, changePassword, confirmEmail } from "./credentials.ts";
import { downloadData, erasePlayer } from "./privacy.ts";
import { saveProfile } from "./save-profile.ts";
import { deactivate, takeTimeAway } from "./standing.ts";

/** For each player: these calls send mail or read a whole history. */
const limitCostlyCalls = perMinuteLimit(20);

export const accountRoutes = {
  "PUT /me/profile": ({ club, caller, body }) => saveProfile(club, caller.playerId, body),
  "POST /me/password-checks": async ({ club, caller, body }) =>
    void (await confirmPassword(club, caller, body.currentPassword)),
  "POST /me/password": ({ club, caller, body }) => changePassword(club, caller, body.currentPassword, body.password),
  "POST /me/email"({ club, caller, body }) {
    limitCostlyCalls(`player ${caller.playerId}`);
    return askForEmailChange(club, caller, body.email, body.currentPassword);
  },
  "POST /me/email/confirmation": ({ club, caller, body }) => confirmEmail(club, caller.playerId, body.key),
  async "POST /me/deactivation"({ club, caller, exchange }) {
    await deactivate(club, caller.playerId);
    exchange.clearCookie(SIGN_IN_COOKIE);
  },
  "GET /me/exclusion": async ({ club, caller: { excludedUntil } }) => ({
    excludedUntil: excludedUntil && excludedUntil > club.now() ? excludedUntil.toISOString() : null,
  }),
  "POST /me/exclusion": async ({ club, caller, body }) => ({
    excludedUntil: (await takeTimeAway(club, caller.playerId, body)).toISOString(),
  }),
} satisfies Routes;

export function privacyRoutes(
  parts: readonly PersonalData[],
): Pick<Handlers<Calls>, "GET /me/data" | "POST /me/erasure"> {
  return {
    "GET /me/data"({ club, caller }) {
      limitCostlyCalls(`player ${caller.playerId}`);
      return downloadData(club, parts, caller.playerId);
    },
    async "POST /me/erasure"({ club, caller, exchange, body }) {
      await confirmPassword(club, caller, body.currentPassword);
      await erasePlayer(club, parts, caller.playerId);
      exchange.clearCookie(SIGN_IN_COOKIE);
    },
  };
}
