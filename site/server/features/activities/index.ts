export type { Activity } from "./activities.ts";
export { type ActivityInput, addActivity, changeActivity, listActivities } from "./edit-activities.ts";
export { listCompletions } from "./history.ts";
export { collectionHooks } from "./kinds/collection/ticket-hooks.ts";
export { addCodeBatch, changeCodeBatch, codesOfBatch, listCodeBatches } from "./kinds/promo-code/code-batches.ts";
export { codeColumns, importCodes } from "./kinds/promo-code/import-codes.ts";
export { codeLockoutSubject } from "./kinds/promo-code/redeem-code.ts";
export { activityData } from "./personal-data.ts";
export { activityRoutes } from "./routes.ts";
