// What partners import from npm: `players-club/elements`, `players-club/react` and `players-club/react/server`.
import { resolve } from "node:path";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { propertyFor } from "../../widgets/runtime/define-element.ts";
import { widgetConstants } from "./embeds.mjs";
import { manifest } from "./manifest.mjs";
import { elementTypes, reactTypes, SERVER_TYPES } from "./package-types.mjs";
import { typescript } from "./plugins.mjs";
import { described, handlerFor } from "./widgets.mjs";

const REACT_ENTRY = "\0react";

function componentOf({ tag, title, attributes, events }) {
  const byProp = (names, propFor) => Object.fromEntries(Object.keys(names).map((name) => [propFor(name), name]));
  const parameters = [tag, byProp(attributes, propertyFor), byProp(events, handlerFor)];
  return `export const ${title} = /* @__PURE__ */ widgetComponent(...${JSON.stringify(parameters)});`;
}

const generated = {
  name: "generated",
  resolveId: (id) => (id === REACT_ENTRY ? id : null),
  load(id) {
    if (id !== REACT_ENTRY) return null;
    const factory = JSON.stringify(resolve("widgets/package/widget-component.ts"));
    return [`import { widgetComponent } from ${factory};`, ...described.map(componentOf)].join("\n");
  },
  generateBundle() {
    const files = {
      "elements.d.ts": elementTypes(described),
      "react.d.ts": reactTypes(described),
      "react-server.d.ts": SERVER_TYPES,
      "custom-elements.json": JSON.stringify(manifest(described), null, 2),
    };
    for (const [fileName, source] of Object.entries(files)) this.emitFile({ type: "asset", fileName, source });
  },
};

export const packageBuild = (onwarn) => ({
  input: {
    elements: "widgets/package/elements.ts",
    react: REACT_ENTRY,
    "react-server": "widgets/package/react-server.ts",
  },
  external: /^(react|lit|@lit-labs)(\/|$)/,
  output: {
    dir: "dist/package",
    chunkFileNames: "[name].js",
    generatedCode: "es2015",
    banner: ({ name }) => (name.startsWith("react") ? '"use client";' : ""),
  },
  onwarn,
  plugins: [
    generated,
    nodeResolve(),
    typescript("es2022"),
    widgetConstants,
    {
      name: "leave-imports-to-the-browser",
      // Otherwise a partner's bundler looks for the club's chunks on its own disk.
      renderDynamicImport: () => ({ left: "import(/* webpackIgnore: true */ /* @vite-ignore */ ", right: ")" }),
    },
  ],
});
