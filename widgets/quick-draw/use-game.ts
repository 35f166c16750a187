import { useEffect, useRef, useState } from "react";
import type { DrawResult } from "#shared/contracts/results.ts";
import { isSameDraw, newerFirst } from "#shared/rules/live-draws.ts";
import type { Props } from "./view.ts";
import { type Watched, watchGame } from "./watch-game.ts";

/** What a host has not been told yet, oldest first. */
function untold(results: DrawResult[], told: DrawResult | undefined): DrawResult[] {
  if (!told) return results.slice(0, 1);
  return results
    .filter((result) =>
      isSameDraw(result, told)
        ? `${[result.numbers, result.bonus]}` !== `${[told.numbers, told.bonus]}`
        : newerFirst(result, told) < 0,
    )
    .reverse();
}

/** Watches the game unless paused, and tells the host page of results and refusals. */
export function useGame(gameId: number, isPaused: boolean, { initial, emit }: Props): Watched {
  const rendered = initial?.board && initial.board.gameId !== gameId ? undefined : initial;
  const [watched, setWatched] = useState<Watched>(rendered ?? {});
  const told = useRef<DrawResult>(undefined);
  const { board, refusal } = watched;
  const results = board?.results;

  // biome-ignore lint/correctness/useExhaustiveDependencies: what is shown only gives a new watch something to start from
  useEffect(() => (isPaused ? undefined : watchGame(gameId, setWatched, watched)), [gameId, isPaused]);
  useEffect(() => {
    for (const { drawNumber, numbers } of untold(results ?? [], told.current)) {
      emit("players-club-result", { drawNumber: drawNumber as number, numbers: [...numbers] });
    }
    told.current = results?.[0];
  }, [results, emit]);
  useEffect(() => {
    if (refusal) emit("players-club-error", { key: refusal });
  }, [refusal, emit]);
  return watched;
}
