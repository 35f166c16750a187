import { Prerender } from "players-club/react/server";
import { renderToPipeableStream } from "react-dom/server";
import { App } from "./App.jsx";

export function sendPage(response, { club, origin }) {
  const { pipe } = renderToPipeableStream(
    <Prerender club={club} origin={origin}>
      <App club={club} />
    </Prerender>,
    {
      bootstrapModules: ["/react/client.js"],
      onShellReady: () => pipe(response.writeHead(200, { "content-type": "text/html" })),
      onShellError: () => response.writeHead(500).end(),
    },
  );
}
