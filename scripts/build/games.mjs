// Each folder of widgets/games that has a main.ts is one game. The kit that they share is a chunk of its own.
import { existsSync, readdirSync } from "node:fs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { typescript, viteQueries } from "./plugins.mjs";

const entries = readdirSync("widgets/games").map((name) => [name, `widgets/games/${name}/main.ts`]);

export const gamesBuild = (dir, minify, onwarn) => ({
  input: Object.fromEntries(entries.filter(([, path]) => existsSync(path))),
  output: {
    dir,
    entryFileNames: "games/[name].js",
    chunkFileNames: "chunks/[hash].js",
    assetFileNames: "chunks/[name]-[hash][extname]",
    generatedCode: "es2015",
  },
  onwarn,
  plugins: [viteQueries(), nodeResolve({ browser: true }), typescript("es2022"), minify],
});
