// Plugins that the Rollup build of the embeds and Astro's build of the site have in common.
import { readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";
import { bundle } from "lightningcss";

const PREACT = {
  react: "preact/compat",
  "react-dom": "preact/compat",
  "react/jsx-runtime": "preact/compat/jsx-runtime",
  "react-dom/client": fileURLToPath(new URL("../../widgets/runtime/preact-root.ts", import.meta.url)),
};

/** Source and server rendering use React. Browsers get Preact, which is 57 KB less. */
export const preactInBrowsers = () => ({
  name: "preact-in-browsers",
  enforce: "pre",
  apply: "build",
  applyToEnvironment: (environment) => environment.name === "client",
  resolveId(id) {
    return id in PREACT ? this.resolve(PREACT[id], fileURLToPath(import.meta.url)) : null;
  },
});

/** Strips types and compiles JSX. `npm test` is what checks the types. */
export const typescript = (target) => ({
  name: "typescript",
  async transform(code, id) {
    if (!/\.tsx?$/.test(id)) return null;
    const loader = id.endsWith("x") ? "tsx" : "ts";
    return (await transform(code, { loader, target, jsx: "automatic", sourcefile: id })).code;
  },
});

export const bundleCss = (filename) => bundle({ filename, minify: true }).code.toString();

/** Vite's `?inline` for style sheets and `?url` for other files, so that one source serves both builds. */
export const viteQueries = () => ({
  name: "vite-queries",
  async resolveId(id, importer) {
    const [path, query] = id.split("?");
    if (query !== "inline" && query !== "url") return null;
    const file = path.startsWith(".") ? resolve(dirname(importer), path) : (await this.resolve(path, importer)).id;
    return `${file}?${query}`;
  },
  load(id) {
    const [path, query] = id.split("?");
    if (query === "inline") return `export default ${JSON.stringify(bundleCss(path))}`;
    if (query !== "url") return null;
    const asset = this.emitFile({ type: "asset", name: basename(path), source: readFileSync(path) });
    return `export default import.meta.ROLLUP_FILE_URL_${asset}`;
  },
});
