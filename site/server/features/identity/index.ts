export { lapseIdentityAttempts } from "./attempts.ts";
export { decideDocument, listDocuments, readDocument, submitDocument, type Verdict } from "./documents.ts";
export { identityData } from "./personal-data.ts";
export { connectIdentityProvider } from "./provider.ts";
export { refuseIfUnverified } from "./require-identity.ts";
export { identityRoutes } from "./routes.ts";
