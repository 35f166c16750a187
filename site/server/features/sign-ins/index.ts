export { confirmPassword, liftSignInLocks, lockoutSubject, spendTry } from "./check-password.ts";
export { knownBrowserId, markBrowser } from "./known-browser.ts";
export { endSignIns, signInData } from "./own-sign-ins.ts";
export { signInRoutes } from "./routes.ts";
export { signInBrowser } from "./sign-in.ts";
export {
  callerOf,
  endSignIn,
  identifySignIn,
  JOIN_ACTIVE_PLAYER,
  pruneSignIns,
  SIGN_IN_COLUMNS,
  SIGN_IN_TOKEN_PREFIX,
  type SignInRow,
  startSignIns,
} from "./sign-ins.ts";
