import { PointsStrip, TicketEntry } from "players-club/react";
import { useState } from "react";

export function App({ club }) {
  const [earned, setEarned] = useState(0);
  return (
    <html lang="en" data-club={club}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Players Club in React</title>
        <link rel="stylesheet" href="/styles.css" />
      </head>
      <body>
        <main>
          <h1>React, rendered on the server</h1>
          <p>
            Points earned on this page: <output>{earned}</output>
          </p>
          <PointsStrip />
          <TicketEntry onTicketEntered={({ detail }) => setEarned(earned + detail.points)} />
        </main>
      </body>
    </html>
  );
}
