import { once } from "node:events";
import { createServer } from "node:http";
import { freePort } from "./ports.ts";

/** A page with our script tag, on a site that is not ours. */
export async function serveHostPage(demo, body, { headers = {}, head = "", scopes, isRegistered = true } = {}) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const html = `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title>${head}
    <script src="${demo.origin}/embed/v1/loader.js" async></script></head><body><main><h1>Host</h1>${body}</main></body></html>`;
  const server = createServer(({ url }, response) => {
    if (url === "/favicon.ico") response.writeHead(204).end();
    else response.writeHead(200, { "content-type": "text/html", ...headers }).end(html);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  if (isRegistered) await demo.sandbox("/partners", { origin, scopes });
  return { origin, close: () => server.close().closeAllConnections() };
}
