import type { Routes } from "#server/platform/http/handler.ts";
import { inviteCodeOf, inviterOf } from "./invite-codes.ts";
import { inviteTally } from "./invites.ts";

export const inviteRoutes = {
  async "GET /me/invites"({ club, caller }) {
    const { inviterPoints, friendPoints, perMonth, instructions, instructionsAtLimit } = club.settings.invites;
    const code = await inviteCodeOf(club, caller.playerId);
    const tally = await inviteTally(club, club.db, caller.playerId);
    return {
      ...{ code, inviterPoints, friendPoints, perMonth, ...tally },
      link: `${club.config.publicOrigin}/register/${code}`,
      instructions: tally.leftThisMonth > 0 ? instructions : instructionsAtLimit,
    };
  },

  async "POST /invite-checks"({ club, body }) {
    const { leftThisMonth } = await inviteTally(club, club.db, await inviterOf(club, body.inviteCode));
    return { limitReached: leftThisMonth === 0, points: club.settings.invites.friendPoints };
  },
} satisfies Routes;
