import { accountCalls } from "./account.ts";
import { activityCalls } from "./activities.ts";
import type { CallAnswer, CallInput } from "./call.ts";
import { captchaCalls } from "./captcha.ts";
import { clubCalls } from "./club.ts";
import { contentCalls } from "./content.ts";
import { deskCalls } from "./desk.ts";
import { drawingCalls } from "./drawings.ts";
import { editingCalls } from "./editing.ts";
import { expiryCalls } from "./expiry.ts";
import { feedbackCalls } from "./feedback.ts";
import { gameCalls } from "./games.ts";
import { historyCalls } from "./history.ts";
import { identityCalls } from "./identity.ts";
import { importCalls } from "./imports.ts";
import { joiningCalls } from "./joining.ts";
import { locationCalls } from "./location.ts";
import { loungeCalls } from "./lounge.ts";
import { membershipCalls } from "./membership.ts";
import { partnerApplicationCalls } from "./partner-applications.ts";
import { partnerCalls } from "./partners.ts";
import { prizeCalls } from "./prizes.ts";
import { promotionCalls } from "./promotions.ts";
import { recordCalls } from "./records.ts";
import { reportCalls } from "./reports.ts";
import { resultCalls } from "./results.ts";
import { revealCalls } from "./reveals.ts";
import { rewardCalls } from "./rewards.ts";
import { setupCalls } from "./setup.ts";
import { staffCalls } from "./staff.ts";
import { staffPartnerCalls } from "./staff-partners.ts";
import { storeCalls } from "./store.ts";
import { sweepstakesCalls } from "./sweepstakes.ts";
import { ticketCalls } from "./tickets.ts";
import { uploadCalls } from "./uploads.ts";
import { webhookCalls } from "./webhooks.ts";

export const calls = {
  ...staffCalls,
  ...recordCalls,
  ...editingCalls,
  ...clubCalls,
  ...expiryCalls,
  ...historyCalls,
  ...contentCalls,
  ...feedbackCalls,
  ...accountCalls,
  ...captchaCalls,
  ...joiningCalls,
  ...membershipCalls,
  ...partnerCalls,
  ...staffPartnerCalls,
  ...partnerApplicationCalls,
  ...identityCalls,
  ...locationCalls,
  ...uploadCalls,
  ...reportCalls,
  ...storeCalls,
  ...webhookCalls,
  ...importCalls,
  ...setupCalls,
  ...activityCalls,
  ...gameCalls,
  ...resultCalls,
  ...promotionCalls,
  ...drawingCalls,
  ...prizeCalls,
  ...revealCalls,
  ...ticketCalls,
  ...rewardCalls,
  ...loungeCalls,
  ...sweepstakesCalls,
  ...deskCalls,
};

export type Calls = typeof calls;
export type CallName = keyof Calls;
export type Input<Name extends CallName> = CallInput<Calls[Name]>;
export type Answer<Name extends CallName> = CallAnswer<Calls[Name]>;
