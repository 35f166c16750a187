import type { Routes } from "#server/platform/http/handler.ts";
import { canMail } from "../mail/index.ts";
import { checkNewPassword } from "../players/index.ts";
import { activate } from "./activate.ts";
import { acceptDocument, acceptedDocuments } from "./documents.ts";
import { register } from "./register.ts";

export const registrationRoutes = {
  "GET /account-rules": async ({ club }) => ({
    canMail: canMail(club),
    today: club.today(),
    minimumAge: club.settings.minimumAge,
    maxPasswordLength: club.settings.signIn.maxPasswordLength,
    canRemember: club.settings.signIn.canRemember,
    canSkipDetails: club.settings.registration.canSkipDetails,
  }),
  "POST /password-checks": ({ club, body }) => checkNewPassword(club, body.password),
  "POST /registrations": ({ club, exchange, body }) => register(club, body, body.language ?? exchange.language),
  "POST /activations": ({ club, body }) => activate(club, body.key, body.password),
  async "GET /me/consents"({ club, caller }) {
    const items = await acceptedDocuments(club, caller.playerId);
    return { items, total: items.length };
  },
  "POST /me/consents": ({ club, caller, body }) => acceptDocument(club, caller.playerId, body.subject, body.version),
} satisfies Routes;
