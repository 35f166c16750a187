export { inviterOf } from "./invite-codes.ts";
export { inviteData, noteInvite, payInvite } from "./invites.ts";
export { inviteRoutes } from "./routes.ts";
