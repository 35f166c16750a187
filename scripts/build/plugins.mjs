// Plugins that the Rollup build of the embeds and Astro's build of the site have in common.
import { readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";
import { bundle } from "lightningcss";
import { outlineOf, widgets } from "./widgets.mjs";

const PREACT = {
  react: "preact/compat",
  "react-dom": "preact/compat",
  "react/jsx-runtime": "preact/compat/jsx-runtime",
  "react-dom/client": fileURLToPath(new URL("../../widgets/runtime/preact-root.ts", import.meta.url)),
};

/**
 * `preact/compat` is 1.2 KB that the quick-draw board cannot spare, and it and the runtime under it do without.
 * So these files have hooks only, and none of React's renamings (`onChange`, `strokeWidth`, numbers as px).
 */
const WITHOUT_COMPAT = /widgets\/(quick-draw\/[^/]+|runtime\/(mount-widget\.tsx|widget\.tsx|use-on-demand\.ts))$/;
const PREACT_CORE = { ...PREACT, react: "preact/hooks", "react/jsx-runtime": "preact/jsx-runtime" };

/** Source and server rendering use React. Browsers get Preact, which is 57 KB less. */
export const preactInBrowsers = () => ({
  name: "preact-in-browsers",
  enforce: "pre",
  apply: "build",
  applyToEnvironment: (environment) => environment.name === "client",
  resolveId(id, importer = "") {
    if (id === "react" && importer.endsWith("mount-widget.tsx")) return this.resolve("preact", importer);
    const aliases = WITHOUT_COMPAT.test(importer) ? PREACT_CORE : PREACT;
    return id in aliases ? this.resolve(aliases[id], fileURLToPath(import.meta.url)) : null;
  },
});

/** Strips types, and compiles JSX to Preact's `createElement`, which is smaller than its JSX runtime. `npm test` checks the types. */
export const typescript = (target) => ({
  name: "typescript",
  async transform(code, id) {
    if (!/\.tsx?$/.test(id)) return null;
    if (id.endsWith(".ts")) return (await transform(code, { loader: "ts", target, sourcefile: id })).code;
    const jsx = { loader: "tsx", jsxFactory: "_element", jsxFragment: "_Fragment" };
    const from = WITHOUT_COMPAT.test(id) ? "preact" : "preact/compat";
    const factory = `import { createElement as _element, Fragment as _Fragment } from "${from}";`;
    return factory + (await transform(code, { ...jsx, target, sourcefile: id })).code;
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

/** A widget's own code reads only the attributes of its `element.ts`. */
export const elementsWithoutDocs = () => ({
  name: "elements-without-docs",
  load(id) {
    const element = widgets.find(({ name }) => id.endsWith(`widgets/${name}/element.ts`))?.element;
    return element ? `export const element = ${JSON.stringify({ attributes: outlineOf(element).attributes })}` : null;
  },
});
