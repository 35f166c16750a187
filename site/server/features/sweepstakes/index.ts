export { addSweepstakes, changeSweepstakes, sweepstakesDrafts } from "./edit-sweepstakes.ts";
export { sweepstakesData } from "./personal-data.ts";
export { sweepstakesRoutes } from "./routes.ts";
