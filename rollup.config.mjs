import { existsSync, readdirSync } from "node:fs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import terser from "@rollup/plugin-terser";
import { gamesBuild } from "./scripts/build/games.mjs";
import { elementsWithoutDocs, preactInBrowsers, typescript, viteQueries } from "./scripts/build/plugins.mjs";

const EMBED_FOLDER = "dist/public/embed/v1";
const widgets = readdirSync("widgets").filter((name) => existsSync(`widgets/${name}/define.ts`));

/** Each tag's chunks, its own first. The first build fills it in, and the loader's build reads it. */
const chunksByTag = {};

const minify = terser({ ecma: 2020, compress: { passes: 2 }, maxWorkers: 1 });

function failOnWarning(warning) {
  // Libraries mark React client modules with a directive that bundling drops.
  if (warning.code !== "MODULE_LEVEL_DIRECTIVE") throw new Error(warning.message);
}

const embeds = {
  input: Object.fromEntries(widgets.map((name) => [name, `widgets/${name}/define.ts`])),
  preserveEntrySignatures: false,
  output: {
    dir: EMBED_FOLDER,
    entryFileNames: "chunks/[name]-[hash].js",
    chunkFileNames: "chunks/[hash].js",
    assetFileNames: "chunks/[name]-[hash][extname]",
    generatedCode: "es2015",
    // A chunk this small costs more in imports and gzip's overhead than it saves the widgets that do not need it.
    experimentalMinChunkSize: 600,
  },
  onwarn: failOnWarning,
  plugins: [
    viteQueries(),
    elementsWithoutDocs(),
    preactInBrowsers(),
    nodeResolve({ browser: true }),
    typescript("es2022"),
    minify,
    {
      name: "list-chunks",
      generateBundle(_options, files) {
        for (const chunk of Object.values(files).filter((file) => file.isEntry)) {
          chunksByTag[`players-club-${chunk.name}`] = [chunk.fileName, ...chunk.imports];
        }
      },
    },
  ],
};

const loader = {
  input: "widgets/loader.ts",
  output: { file: `${EMBED_FOLDER}/loader.js`, format: "iife" },
  onwarn: failOnWarning,
  plugins: [
    nodeResolve(),
    typescript("es2017"),
    { name: "insert-chunks", transform: (code) => code.replace("CHUNKS_BY_TAG", () => JSON.stringify(chunksByTag)) },
    minify,
  ],
};

// Node does not run TypeScript from an installed package, so the server is built too.
const server = {
  input: "site/server/cli/main.ts",
  // altcha-lib is bundled: it names an older Hono as an optional peer, which would stop npm from installing us.
  external: (id) => !/^([.#/]|site\/|altcha-lib)/.test(id),
  output: { dir: "dist/server" },
  onwarn: failOnWarning,
  plugins: [nodeResolve(), typescript("node24")],
};

export default [embeds, loader, gamesBuild(EMBED_FOLDER, minify, failOnWarning), server];
