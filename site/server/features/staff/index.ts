export { audited, recordAudit } from "./audit.ts";
export {
  acceptInvitation,
  INVITATION_DAYS,
  type Invitation,
  invitationPath,
  invitedAccount,
  inviteStaff,
  resetStaff,
} from "./invitations.ts";
export { changeStaff, listStaff } from "./members.ts";
export { staffRoutes } from "./routes.ts";
export {
  identifyStaff,
  pruneStaffSignIns,
  STAFF_TOKEN_PREFIX,
  signInStaffBrowser,
  startStaffSignIn,
} from "./staff-sign-ins.ts";
