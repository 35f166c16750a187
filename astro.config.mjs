import react from "@astrojs/react";
import { defineConfig, passthroughImageService } from "astro/config";
import { preactInBrowsers } from "./scripts/build/plugins.mjs";

/** Builds the site as a function from request to response, which the server calls. */
const serverAdapter = {
  name: "players-club",
  hooks: {
    "astro:config:done": ({ setAdapter }) =>
      setAdapter({
        name: "players-club",
        entrypointResolution: "auto",
        serverEntrypoint: new URL("site/entry.ts", import.meta.url),
        supportedAstroFeatures: { serverOutput: "stable", sharpImageService: "stable" },
      }),
  },
};

export default defineConfig({
  srcDir: "site",
  publicDir: "site/public",
  outDir: "dist/astro",
  output: "server",
  adapter: serverAdapter,
  integrations: [react()],
  session: false,
  image: { service: passthroughImageService() },
  markdown: { syntaxHighlight: false },
  // One round trip fewer before the first paint.
  build: { assets: "assets", inlineStylesheets: "always" },
  security: {
    csp: {
      directives: ["default-src 'self'", "object-src 'none'", "base-uri 'none'", "form-action 'self'"],
      scriptDirective: { resources: ["'self'"] },
    },
  },
  vite: { plugins: [preactInBrowsers()], ssr: { noExternal: true } },
});
