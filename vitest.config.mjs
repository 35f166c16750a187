import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: process.env.FULL_TESTS ? [] : ["tests/full/**"],
    globalSetup: "tests/support/global-setup.ts",
    setupFiles: "tests/support/each-file.ts",
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 10_000 } },
    // Only Playwright's own time-outs, such as a click that a starved browser dropped. A wrong value is never retried.
    retry: { count: 1, condition: /Timeout \d+ms exceeded/ },
    // Source is plain enough for Node to run as it stands, which is faster than transforming it.
    experimental: { viteModuleRunner: false },
  },
});
