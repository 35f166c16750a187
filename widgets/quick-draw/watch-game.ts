import { clubOrigin } from "#shared/client/club-origin.ts";
import type { Board } from "#shared/contracts/results.ts";
import { BOARD_RESULTS, mergeResults, SILENCE_MS } from "#shared/rules/live-draws.ts";

export interface Watched {
  board?: Board | undefined;
  /** The key with which the club refused the game. */
  refusal?: string | undefined;
  link?: "connecting" | "live" | "lost";
  /** The club's clock. It is missing from a pre-rendered board, where nothing ticks. */
  nowMs?: number;
}

type Listener = (watched: Watched) => void;
/** `shown` is what the listener has on screen already, which stands until the club has answered. */
type Subscribe = (listener: Listener, shown?: Watched) => () => void;

const MAX_RETRY_MS = 6000;
const REFUSED_RETRY_MS = 30_000;

export const gameUrl = (gameId: number): string => `${clubOrigin}/api/v1/games/${gameId}`;

const watches = new Map<number, Subscribe>();

/**
 * Each connection reads the board and then streams from that revision, so whatever broke the last one,
 * catching up is the same as starting. EventSource's own retry would give up at the first 504.
 */
function startWatching(gameId: number): Subscribe {
  let state: Watched = { link: "connecting" };
  const listeners = new Set<Listener>();
  const stopped = new AbortController();
  let attempt: AbortController | undefined;
  let source: EventSource | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let heardAt = 0;
  let clockOffsetMs = 0;

  function update(change?: Watched): void {
    state = { ...state, ...change, nowMs: Date.now() + clockOffsetMs };
    for (const listener of listeners) listener(state);
  }

  function hear(news: Partial<Board>, change?: Watched): void {
    heardAt = Date.now();
    if (news.now) clockOffsetMs = Date.parse(news.now) - heardAt;
    update({ board: { ...state.board, ...news } as Board, ...change });
  }

  function hangUp(): void {
    attempt?.abort();
    attempt = undefined;
    source?.close();
    clearTimeout(retry);
  }

  function lose(): void {
    hangUp();
    update({ link: "lost" });
    // At random, so that a restarted server does not meet all its screens at once.
    const waitMs = state.refusal ? REFUSED_RETRY_MS : Math.min(MAX_RETRY_MS, 1000 * 2 ** failures++);
    retry = setTimeout(connect, waitMs * (0.5 + Math.random() / 2));
  }

  async function connect(): Promise<void> {
    hangUp();
    // A browser has six connections to a server over HTTP/1.1, which tabs that nobody sees must not use up.
    if (document.hidden && state.board) return update({ link: "lost" });
    attempt = new AbortController();
    const { signal } = attempt;
    heardAt = Date.now();
    try {
      const response = await fetch(`${gameUrl(gameId)}/board`, { signal });
      const answer = await response.json();
      if (response.status === 404) update({ board: undefined, refusal: answer.key });
      if (!response.ok) return lose();
      hear(answer, { refusal: undefined });
      source = new EventSource(`${gameUrl(gameId)}/stream?after=${answer.revision}`);
      source.onerror = lose;
      source.addEventListener("result", ({ data }) =>
        hear({ results: mergeResults(state.board?.results ?? [], [JSON.parse(data)], BOARD_RESULTS) }),
      );
      source.addEventListener("clock", ({ data }) => {
        failures = 0;
        hear(JSON.parse(data), { link: "live" });
      });
    } catch {
      if (!signal.aborted) lose();
    }
  }

  // By the wall clock, which goes on while a laptop sleeps.
  const ticking = setInterval(() => (attempt && Math.abs(Date.now() - heardAt) > SILENCE_MS ? lose() : update()), 1000);
  for (const name of ["online", "offline", "visibilitychange"]) addEventListener(name, connect, stopped);
  void connect();

  return (listener, shown) => {
    listeners.add(listener);
    if (state.board || state.refusal) update();
    else if (shown?.board) hear(shown.board);
    else update({ refusal: shown?.refusal });
    return () => {
      listeners.delete(listener);
      if (listeners.size > 0) return;
      watches.delete(gameId);
      stopped.abort();
      clearInterval(ticking);
      hangUp();
    };
  };
}

/** Calls the listener with each change and each second. All who watch a game on this page share one stream. */
export function watchGame(gameId: number, listener: Listener, shown?: Watched): () => void {
  const subscribe = watches.get(gameId) ?? startWatching(gameId);
  watches.set(gameId, subscribe);
  return subscribe(listener, shown);
}
