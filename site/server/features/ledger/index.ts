export { awardPoints } from "./award-points.ts";
export { checkLedger } from "./check-ledger.ts";
export { holdStep, releaseDueHolds } from "./holds.ts";
export { listPostings } from "./list-postings.ts";
export { postOpeningBalances } from "./opening-balances.ts";
export { ledgerData } from "./personal-data.ts";
export { type Posting, pointsExpiry, post, postEach, postStep } from "./post.ts";
export { reverseEarning } from "./reverse-earning.ts";
export { ledgerRoutes } from "./routes.ts";
export {
  advanceVersion,
  balancesOf,
  holdingsOf,
  lockWallet,
  lockWallets,
  openWallets,
  readBalances,
  WALLET_COLUMNS,
  type Wallet,
  walletAfter,
} from "./wallet.ts";
