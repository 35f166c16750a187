export { applyToBePartner, pruneApplications } from "./applications.ts";
export { partnerData } from "./own-partners.ts";
export { partnerScopes, removePartner, savePartner } from "./partners.ts";
export { partnerRoutes } from "./routes.ts";
export { staffPartnerRoutes } from "./staff-routes.ts";
export { identifyPartnerToken, PARTNER_TOKEN_PREFIX } from "./tokens.ts";
