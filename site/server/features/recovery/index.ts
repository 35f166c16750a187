export { answerLinkRequests, mailActivation, requestLink } from "./link-requests.ts";
export { mailLinks, mailPasswordLinks } from "./mail-links.ts";
export { checkKey, mailedKeyData, pruneMailedKeys, revokeKeys, spendActivationKeys } from "./mailed-keys.ts";
export { recoveryRoutes } from "./routes.ts";
export { setPassword } from "./set-password.ts";
