// Builds and serves the three examples, as a partner of a running demo: node demo/examples/serve.mjs [CLUB] [PORT]
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const BUILT = "../../.runtime/examples";

export async function serveExamples(club, port) {
  const origin = `http://127.0.0.1:${port}`;
  const options = { bundle: true, format: "esm", jsx: "automatic", outbase: here("."), outdir: here(BUILT) };
  await build({ ...options, entryPoints: [here("react/client.jsx"), here("vue/main.js")] });
  await build({ ...options, entryPoints: [here("react/server.jsx")], packages: "external", platform: "node" });
  const { sendPage } = await import(`${BUILT}/react/server.js`);

  const page = (path) => ["text/html", readFileSync(here(path), "utf8").replaceAll("https://club.example", club)];
  const script = (path) => [`/${path}`, ["text/javascript", readFileSync(here(`${BUILT}/${path}`))]];
  const files = new Map([
    ["/html", page("html/index.html")],
    ["/vue", page("vue/index.html")],
    ["/styles.css", ["text/css", readFileSync(here("styles.css"))]],
    script("react/client.js"),
    script("vue/main.js"),
  ]);

  await fetch(`${club}/api/sandbox/partners`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ origin }),
  });
  const server = createServer(({ url }, response) => {
    const [path] = url.split("?");
    if (path === "/react") return sendPage(response, { club, origin });
    const [type, content] = files.get(path) ?? ["text/plain", "Open /html, /react or /vue.\n"];
    response.writeHead(200, { "content-type": type }).end(content);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { origin, close: () => server.close().closeAllConnections() };
}

if (process.argv[1] === here("serve.mjs")) {
  const [club = "http://localhost:4321", port = "4323"] = process.argv.slice(2);
  const { origin } = await serveExamples(club, Number(port));
  console.log(["html", "react", "vue"].map((name) => `${origin}/${name}`).join("\n"));
}
