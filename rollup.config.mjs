import { nodeResolve } from "@rollup/plugin-node-resolve";
import terser from "@rollup/plugin-terser";
import { embedBuilds } from "./scripts/build/embeds.mjs";
import { gamesBuild } from "./scripts/build/games.mjs";
import { packageBuild } from "./scripts/build/package.mjs";
import { typescript } from "./scripts/build/plugins.mjs";

const EMBED_FOLDER = "dist/public/embed/v1";

const minify = terser({
  ecma: 2020,
  compress: { passes: 3, pure_getters: true, unsafe_arrows: true },
  format: { wrap_func_args: false },
  maxWorkers: 1,
});

function failOnWarning(warning) {
  // Libraries mark React client modules with a directive that bundling drops.
  if (warning.code !== "MODULE_LEVEL_DIRECTIVE") throw new Error(warning.message);
}

// Node does not run TypeScript from an installed package, so the server is built too.
const server = {
  input: "site/server/cli/main.ts",
  // altcha-lib is bundled: it names an older Hono as an optional peer, which would stop npm from installing us.
  external: (id) => !/^([.#/]|site\/|altcha-lib)/.test(id),
  output: { dir: "dist/server" },
  onwarn: failOnWarning,
  plugins: [nodeResolve(), typescript("node24")],
};

export default [
  ...embedBuilds(EMBED_FOLDER, minify, failOnWarning),
  gamesBuild(EMBED_FOLDER, minify, failOnWarning),
  packageBuild(failOnWarning),
  server,
];
