export { addBundle, bundlesOnSale, changeBundle, listBundles } from "./bundles.ts";
export { readPurchaseLimits } from "./limits.ts";
export { findOrder, listOrders } from "./orders.ts";
export { storeData } from "./personal-data.ts";
export { connectPaymentProvider, providerOf } from "./provider.ts";
export { recordReversal, refundOrder } from "./refunds.ts";
export { decideNotice, noticesToReview } from "./review-notices.ts";
export { storeRoutes } from "./routes.ts";
export { takeNotice } from "./take-notice.ts";
