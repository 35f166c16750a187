export { storedReward } from "./catalogue.ts";
export { confirmRedemptions } from "./confirmations.ts";
export { addReward, addRewardCodes, changeReward, setRewardStock } from "./edit-rewards.ts";
export { rewardData } from "./personal-data.ts";
export { listRedemptions } from "./redemptions.ts";
export { rewardRoutes } from "./routes.ts";
export { markShipped, waitingShipments } from "./shipments.ts";
