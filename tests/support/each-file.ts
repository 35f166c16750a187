import * as fc from "fast-check";

// The same cases on every run. PROPERTY_SEED tries others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 20_270_102), numRuns: 300 });
