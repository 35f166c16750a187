import { useEffect, useState } from "react";
import type { Answer } from "#shared/contracts/index.ts";
import type { DrawResult } from "#shared/contracts/results.ts";
import type { NumberRules } from "#shared/rules/draw-numbers.ts";
import { mergeResults } from "#shared/rules/live-draws.ts";
import type { View } from "../view.ts";
import { gameUrl } from "../watch-game.ts";

export interface ToolProps {
  view: View;
  rules: NumberRules;
  isLive: boolean;
}

/** So many draws: the latest, or those from a ticket's first. */
export interface Run {
  size: number;
  firstDraw?: number | undefined;
}

/**
 * A run of results, newest first. It is read once for each connection and then follows the stream, so
 * that a draw does not send every display to the server.
 */
export function useResults({ view, isLive }: ToolProps, run: Run | undefined): DrawResult[] | "loading" | "failed" {
  const { gameId, results: streamed } = view.board;
  const [read, setRead] = useState<{ run: Run; results: DrawResult[] | "failed" }>();

  // biome-ignore lint/correctness/useExhaustiveDependencies: more draws may have been missed than a board holds
  useEffect(() => {
    if (!run) return;
    const { size, firstDraw } = run;
    const range = firstDraw === undefined ? "" : `&firstDraw=${firstDraw}&lastDraw=${firstDraw + size - 1}`;
    const leaving = new AbortController();
    fetch(`${gameUrl(gameId)}/results?size=${size}${range}`, { signal: leaving.signal })
      .then(
        (response): Promise<Answer<"GET /games/{id}/results">> => (response.ok ? response.json() : Promise.reject()),
      )
      .then(
        ({ items }) => setRead({ run, results: items }),
        () =>
          leaving.signal.aborted || setRead((before) => (before?.run === run ? before : { run, results: "failed" })),
      );
    return () => leaving.abort();
  }, [gameId, run, isLive]);

  useEffect(() => {
    setRead((before) => {
      if (!before || before.results === "failed") return before;
      const { size, firstDraw } = before.run;
      const isInRun = ({ drawNumber }: DrawResult): boolean =>
        firstDraw === undefined || (drawNumber !== null && drawNumber >= firstDraw && drawNumber < firstDraw + size);
      return { ...before, results: mergeResults(before.results, streamed.filter(isInRun), size) };
    });
  }, [streamed]);

  return read && read.run === run ? read.results : "loading";
}
