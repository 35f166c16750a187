/** Every refusal's stable key, with its HTTP status. The sentences are in `shared/i18n/refusals`. */
export const REFUSAL_STATUS = {
  "request.invalid": 400,
  "request.notFound": 404,
  "request.tooLarge": 413,
  "request.notJson": 415,
  "request.rateLimited": 429,
  "feature.off": 404,
  "idempotency.mismatch": 422,
  "server.error": 500,
  "server.busy": 503,
  "club.outage": 503,
  "content.editedElsewhere": 409,
  "content.noPreview": 409,
  "content.inForce": 409,
  "content.versionTaken": 409,
  "feedback.tooMany": 429,

  "auth.required": 401,
  "auth.forbidden": 403,
  "auth.foreignOrigin": 403,
  "signIn.invalid": 401,
  "signIn.locked": 429,
  "signIn.notActivated": 403,
  "signIn.deactivated": 403,
  "signIn.suspended": 403,
  "player.excluded": 403,
  "captcha.invalid": 400,
  "mail.off": 404,
  "import.noFile": 409,
  "import.running": 409,
  "key.invalid": 404,
  "key.used": 409,
  "key.expired": 410,
  "key.passwordNeeded": 409,
  "key.otherAccount": 403,
  "signIn.held": 403,
  "registration.invalidInviteCode": 422,
  "person.tooYoung": 422,
  "registration.detailsRequired": 422,
  "password.weak": 422,
  "password.common": 422,
  "password.samePassword": 422,
  "password.wrong": 403,
  "email.same": 422,
  "consent.outdated": 409,

  "staff.signInInvalid": 401,
  "staff.confirmationWrong": 403,
  "staff.codeWrong": 422,
  "staff.invitationInvalid": 404,
  "staff.emailTaken": 409,
  "staff.ownAccount": 409,
  "staff.disabled": 409,

  "partner.unregistered": 403,
  "partner.scopeMissing": 403,
  "partner.badRequest": 400,
  "partner.consentRequired": 403,
  "partner.grantInvalid": 401,
  "partner.tooManyApplications": 429,
  "partner.alreadyDecided": 409,
  "partner.originTaken": 409,

  "identity.required": 403,
  "identity.notOpen": 409,
  "identity.profileIncomplete": 422,
  "identity.tooMany": 429,
  "identity.detailsRejected": 422,
  "identity.providerUnavailable": 503,
  "identity.noticeInvalid": 401,
  "location.required": 403,
  "location.outside": 403,
  "location.unavailable": 422,
  "activity.unavailable": 404,
  "activity.invalidAccess": 422,
  "activity.limitReached": 429,
  "activity.termsRequired": 422,
  "activity.unanswered": 422,
  "activity.profileIncomplete": 422,
  "activity.inUse": 409,
  "code.invalid": 422,
  "code.lockedOut": 429,
  "code.expired": 422,
  "code.alreadyUsed": 409,
  "code.usedUp": 409,
  "webhook.privateAddress": 422,
  "webhook.notHttps": 422,
  "webhook.tooMany": 409,
  "upload.notImage": 415,
  "upload.tooDetailed": 413,
  "upload.wrongType": 415,
  "upload.tooLarge": 413,

  "game.unavailable": 404,
  "result.invalid": 422,
  "result.conflict": 409,
  "result.notFound": 404,
  "result.ambiguous": 422,

  "promotion.unavailable": 404,
  "promotion.frozen": 409,
  "drawing.notClosed": 409,
  "drawing.notDrawn": 409,
  "drawing.notWaiting": 409,
  "drawing.wrongSignature": 422,
  "prize.unavailable": 404,
  "prize.passedOn": 409,
  "prize.alreadyClaimed": 409,
  "prize.notClaimed": 409,
  "prize.alreadyPaid": 409,
  "prize.checksMissing": 409,
  "prize.sameApprover": 409,
  "prize.outstanding": 409,

  "bonus.alreadyClaimed": 409,
  "conversion.notWholeSteps": 422,
  "reveal.unavailable": 404,
  "reward.unavailable": 404,
  "reward.notForPlayer": 403,
  "reward.noActiveDraws": 409,
  "reward.priceChanged": 409,
  "reward.soldOut": 409,
  "reward.capReached": 429,
  "reward.overLimit": 422,
  "reward.dailyLimit": 429,
  "reward.quantityExceeded": 422,
  "reward.addressRequired": 422,
  "balance.insufficient": 422,
  "freeEntry.tooSoon": 429,
  "freeEntry.alreadyClaimed": 409,
  "freeEntry.profileMismatch": 422,
  "coupon.unknown": 404,
  "coupon.spent": 409,
  "coupon.expired": 422,
  "coupon.tillKeyRequired": 403,

  "store.closed": 404,
  "store.cartEmpty": 422,
  "store.bundleUnavailable": 409,
  "store.priceChanged": 409,
  "store.tokensOwed": 403,
  "store.limitReached": 429,
  "store.limitHeld": 429,
  "order.notPaid": 409,
  "order.alreadyPaid": 409,
  "payment.noticeInvalid": 400,
  "payment.alreadyReviewed": 409,
  "payment.secondPayment": 409,
  "payment.refundDeclined": 409,
  "payment.refundElsewhere": 409,
  "payment.providerUnavailable": 503,

  "desk.erased": 409,
  "desk.standingChanged": 409,
  "desk.notWaiting": 409,
  "desk.tooDeep": 422,
  "adjustment.tooMuch": 422,
  "adjustment.ownRequest": 403,
  "document.otherAccount": 409,
  "document.outdated": 409,

  "ticket.malformed": 400,
  "ticket.invalid": 422,
  "ticket.lockedOut": 429,
  "ticket.dailyLimit": 429,
  "ticket.monthlyLimit": 429,
  "ticket.duplicateSelf": 409,
  "ticket.duplicateOther": 409,
  "ticket.cancelled": 422,
  "ticket.expired": 422,
  "ticket.noGame": 422,
  "ticket.gameEnded": 422,
  "ticket.gameNotStarted": 422,
  "ticket.setEnded": 422,
  "ticket.setNotStarted": 422,
  "feed.invalid": 422,
} as const;

export type RefusalKey = keyof typeof REFUSAL_STATUS;

/** What a refusal may say besides its key. These reach the caller as members of the problem. */
export interface RefusalFacts {
  /** The path of the value at fault. */
  field?: string;
  /** For the programmer who made the call, in English. */
  detail?: string;
  limit?: number;
  /** Present once a lock is near. */
  triesLeft?: number;
  /** ISO 8601. */
  lockedUntil?: string;
  /** A club day. */
  day?: string | null;
  /** The activity whose terms must be accepted, and where they are. */
  activityId?: number;
  termsUrl?: string;
  cause?: string;
  kind?: string;
  length?: number;
}

/** The body of an `application/problem+json` answer. */
export interface Problem extends RefusalFacts {
  key: RefusalKey;
  title: string;
  status: number;
}
