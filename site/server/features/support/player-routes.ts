import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import type { Flag, Flags } from "#shared/rules/flags.ts";
import { changeStanding, overrideFlags, resendActivation, resendLink } from "./act-on-account.ts";
import { adjustBalance, decideAdjustment } from "./adjustments.ts";
import { clearSuspicions } from "./examine-accounts.ts";
import { findPlayers } from "./find-players.ts";
import { unlockPlayer } from "./locks.ts";
import { addNote } from "./notes.ts";
import { readPlayerFile } from "./player-file.ts";
import { readTimeline } from "./timeline.ts";
import { withPlayer } from "./with-player.ts";

function overridesOf(choices: Record<Flag, "club" | "on" | "off">): Partial<Flags> {
  const chosen = Object.entries(choices).filter(([, choice]) => choice !== "club");
  return Object.fromEntries(chosen.map(([flag, choice]) => [flag, choice === "on"]));
}

export const deskPlayerRoutes = {
  async "GET /staff/players"({ club, query, audit }) {
    const found = pageOf(await findPlayers(club, query.q ?? ""), query);
    const registrationId = found.items[0]?.registrationId;
    if (registrationId) audit.facts.registrationId = registrationId;
    return found;
  },
  "GET /staff/players/{id}": ({ club, params }) => readPlayerFile(club, params.id),
  "GET /staff/players/{id}/timeline"({ club, params, query, exchange, audit }) {
    audit.playerIds.push(params.id);
    return readTimeline(club, params.id, query, exchange.language);
  },

  "POST /staff/players/{id}/unlock": ({ club, params }) => unlockPlayer(club, params.id),
  "POST /staff/players/{id}/suspend": ({ club, caller, params, body }) =>
    changeStanding(club, params.id, "suspend", caller.email, body.reason),
  "POST /staff/players/{id}/unsuspend": ({ club, caller, params }) =>
    changeStanding(club, params.id, "unsuspend", caller.email),
  "POST /staff/players/{id}/admit": ({ club, caller, params, body }) =>
    changeStanding(club, params.id, "admit", caller.email, body.reason),
  "POST /staff/players/{id}/resend": ({ club, params }) => resendLink(club, params.id),
  "POST /staff/registrations/{id}/resend": ({ club, params }) => resendActivation(club, params.id),
  "POST /staff/players/{id}/notes": ({ club, caller, params, body }) =>
    withPlayer(club, params.id, (trx, { id }) =>
      addNote(club, trx, { playerId: id, kind: "note", text: body.note, writtenBy: caller.email }),
    ),
  "PUT /staff/players/{id}/flags": ({ club, params, body: { was, ...choices } }) =>
    overrideFlags(club, params.id, overridesOf(choices), was && overridesOf(was)),
  "DELETE /staff/players/{id}/suspicions": ({ club, params }) =>
    withPlayer(club, params.id, (trx, { id }) => clearSuspicions(trx, id)),

  "POST /staff/players/{id}/adjustments"({ club, caller, params, body: { direction, ...body }, idempotency }) {
    const amount = direction === "add" ? body.amount : -body.amount;
    return adjustBalance(club, { ...body, amount, playerId: params.id, askedBy: caller.email }, idempotency);
  },
  "POST /staff/adjustments/{id}/approve": ({ club, caller, params, idempotency }) =>
    decideAdjustment(club, params.id, "applied", caller.email, idempotency),
  "POST /staff/adjustments/{id}/decline": ({ club, caller, params, idempotency }) =>
    decideAdjustment(club, params.id, "declined", caller.email, idempotency),
} satisfies Routes;
