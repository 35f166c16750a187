import type { Routes } from "#server/platform/http/handler.ts";
import { askProvider, takeNotice } from "./ask-provider.ts";
import { describeIdentity, refreshIdentity } from "./describe-identity.ts";
import { submitDocument } from "./documents.ts";

export const identityRoutes = {
  "GET /me/identity": ({ club, caller }) => refreshIdentity(club, caller.playerId),
  async "POST /me/identity/checks"({ club, caller, body }) {
    await askProvider(club, caller.playerId, "check", body.ssnLast4);
    return describeIdentity(club, caller.playerId);
  },
  async "POST /me/identity/scans"({ club, caller }) {
    await askProvider(club, caller.playerId, "scan");
    return describeIdentity(club, caller.playerId);
  },
  async "POST /me/identity/documents"({ club, caller, file }) {
    await submitDocument(club, caller.playerId, file);
    return describeIdentity(club, caller.playerId);
  },
  async "POST /identity-notices"({ club, exchange, file }) {
    await takeNotice(club, (name) => exchange.header(name), file);
    return {};
  },
} satisfies Routes;
