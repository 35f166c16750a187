export {
  drawingFor,
  isFor,
  isRunning,
  ownStatus,
  type StoredReward,
  storedReward,
  storedRewards,
} from "./catalogue.ts";
export { confirmRedemptions } from "./confirmations.ts";
export { addReward, addRewardCodes, changeReward, insertReward, setRewardStock } from "./edit-rewards.ts";
export { rewardData } from "./personal-data.ts";
export { redeemReward } from "./redeem-reward.ts";
export { listRedemptions } from "./redemptions.ts";
export { rewardRoutes } from "./routes.ts";
export { markShipped, refundShipment, waitingShipments } from "./shipments.ts";
export { showReward } from "./show-rewards.ts";
