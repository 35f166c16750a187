import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const APP = `
import { useEffect, useState } from "react";
import { createRoot } from "react-dom/client";

function App() {
  const [page, setPage] = useState(null);
  useEffect(() => void fetch("/page.json").then((answer) => answer.json()).then(setPage), []);
  if (!page) return null;
  return (
    <main>
      <h1>{page.heading}</h1>
      {page.cards.map(({ title, text, image }, place) => (
        <article key={place}>
          {image && <img {...image} alt="" />}
          <h2>{title}</h2>
          <p>{text}</p>
        </article>
      ))}
    </main>
  );
}
createRoot(document.getElementById("app")).render(<App />);`;

const HTML = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Baseline</title><link rel="icon" href="data:,"><script type="module" src="/app.js"></script><div id="app"></div>`;

/** The least that a React single-page app can be: it fetches a heading and cards, and shows them. Declare it with `using`. */
export async function startSinglePageApp() {
  const { outputFiles } = await build({
    stdin: { contents: APP, loader: "jsx", resolveDir: import.meta.dirname },
    define: { "process.env.NODE_ENV": '"production"' },
    jsx: "automatic",
    bundle: true,
    minify: true,
    write: false,
  });
  const files = new Map();
  const put = (path, type, content) => files.set(path, { type, bytes: gzipSync(content, { level: 9 }) });
  put("/", "text/html", HTML);
  put("/app.js", "text/javascript", outputFiles[0].contents);

  const server = createServer((request, response) => {
    const file = files.get(request.url);
    if (!file) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": file.type, "content-encoding": "gzip" }).end(file.bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    origin: `http://localhost:${server.address().port}`,
    scriptBytes: files.get("/app.js").bytes.length,
    /** Takes a page's content, and copies of its images. */
    async show(page, imageOrigin) {
      put("/page.json", "application/json", JSON.stringify(page));
      for (const { src } of page.cards.flatMap(({ image }) => image ?? [])) {
        const answer = await fetch(imageOrigin + src);
        put(src, answer.headers.get("content-type"), await answer.bytes());
      }
    },
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
