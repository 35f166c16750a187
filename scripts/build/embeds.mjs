// The widgets as partners' pages load them: a chunk for each, the chunks that they share, and the loader.
import { resolve } from "node:path";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { propertyFor } from "../../widgets/runtime/define-element.ts";
import { elementsWithoutDocs, preactInBrowsers, typescript, viteQueries } from "./plugins.mjs";
import { outlineOf, widgets } from "./widgets.mjs";

/** Named, so that no small chunk is folded in with them: quick draw has no bytes to spare. */
const EVERY_WIDGET_NEEDS = [
  "widgets/runtime/mount-widget.tsx",
  "widgets/runtime/use-on-demand.ts",
  "widgets/runtime/brand-colours.ts",
  "shared/client/club-origin.ts",
  "shared/i18n/formats.ts",
  "shared/i18n/language.ts",
];

/** The first build fills this in, and the loader's build reads it. */
const chunks = {};

/** A widget's entry exports what `loadWidgets` starts it with. */
const entries = {
  name: "widget-entries",
  resolveId: (id) => (id.startsWith("\0mount:") ? id : null),
  load(id) {
    const [, name] = id.split("\0mount:");
    if (!name) return null;
    return `import { ${propertyFor(name)} as widget } from ${JSON.stringify(resolve(`widgets/${name}/widget.ts`))};
      import { mountOf } from ${JSON.stringify(resolve("widgets/runtime/mount-widget.tsx"))};
      export default mountOf(widget);`;
  },
  // Tells the loader, which looks for a newer build.
  renderDynamicImport: () => ({
    left: "import(",
    right: ').catch((error) => { dispatchEvent(new Event("players-club-chunk-lost")); throw error; })',
  }),
  generateBundle(_options, files) {
    for (const { name, fileName, imports } of Object.values(files).filter((file) => file.isEntry)) {
      chunks[`players-club-${name}`] = [fileName, ...imports].map((file) => file.replace(/^chunks\/|\.js$/g, ""));
    }
    this.emitFile({ type: "asset", fileName: "chunks.json", source: JSON.stringify(chunks) });
  },
};

/**
 * Preact makes each element with its parent's custom element registry. Chromium leaves a shadow root the old one when
 * its host moves to another document, and then refuses it. Widgets hold no custom elements, and so need none.
 */
const withoutRegistries = {
  name: "without-registries",
  transform: (code, id) => (id.endsWith("/preact.mjs") ? code.replace(/([\w$]+)\.is\?\1:[\w$]+/, "void 0") : null),
};

/** A host's own top-level `const URL` hides the browser's from every script on its page. */
const windowsUrl = {
  name: "windows-url",
  renderChunk: (code) => code.replaceAll("new URL(", "new window.URL("),
};

/** Fills in the constants that `widgets/loader.ts` and `players-club/elements` declare. */
export const widgetConstants = {
  name: "widget-constants",
  transform: (code) =>
    code
      .replace(/\bOUTLINES\b/, () => JSON.stringify(widgets.map(({ element }) => outlineOf(element))))
      .replace(/\bCHUNKS\b/, () => JSON.stringify(chunks)),
};

export const embedBuilds = (dir, minify, onwarn) => [
  {
    input: Object.fromEntries(widgets.map(({ name }) => [name, `\0mount:${name}`])),
    preserveEntrySignatures: "allow-extension",
    output: {
      dir,
      entryFileNames: "chunks/[hash:6].js",
      chunkFileNames: "chunks/[hash:6].js",
      assetFileNames: "chunks/[name]-[hash][extname]",
      generatedCode: "es2015",
      manualChunks: { runtime: EVERY_WIDGET_NEEDS },
      // A chunk this small costs more in imports and gzip's overhead than it saves the widgets that do not need it.
      experimentalMinChunkSize: 600,
    },
    onwarn,
    plugins: [
      entries,
      withoutRegistries,
      viteQueries(),
      elementsWithoutDocs(),
      preactInBrowsers(),
      nodeResolve({ browser: true }),
      typescript("es2022"),
      windowsUrl,
      minify,
    ],
  },
  {
    input: "widgets/loader.ts",
    output: { file: `${dir}/loader.js`, format: "iife", strict: false, generatedCode: "es2015" },
    onwarn,
    plugins: [nodeResolve(), typescript("es2022"), widgetConstants, windowsUrl, minify],
  },
];
