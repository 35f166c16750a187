export { deliverMail, sendNow } from "./deliver.ts";
export type { Addressee, Letter } from "./letter.ts";
export { listMail, logMail, mailData, pruneMailLog } from "./mail-log.ts";
export { setMailTopics, subscribeToPromotions } from "./preferences.ts";
export { mailRoutes } from "./routes.ts";
export {
  canMail,
  mailEach,
  mailMarketing,
  mailPlayers,
  mayBeSent,
  type Recipient,
  requireMail,
  sendMail,
} from "./send.ts";
export { mountUnsubscribe } from "./unsubscribe.ts";
