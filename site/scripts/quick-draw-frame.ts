// Speaks for the framed widget: to the page that frames it, and to a vendor's animation inside it.
import type { DrawResult } from "#shared/contracts/results.ts";
import { drawPhase } from "#shared/rules/live-draws.ts";
import { watchGame } from "#widgets/quick-draw/watch-game.ts";

const NOTICE_MS = 300_000;

const main = document.querySelector("main") as HTMLElement;
const animation = document.querySelector("iframe") as HTMLIFrameElement;
const gameId = Number(document.querySelector("players-club-quick-draw")?.getAttribute("game"));
let shown: DrawResult | undefined;

/** Results are public, so any origin may hear them. */
function post(target: Window | null, type: "ready" | "result" | "resize", data?: object): void {
  if (target !== window) target?.postMessage({ source: "players-club", type, ...data }, "*");
}
const showAnimationTheResult = (): void => shown && post(animation.contentWindow, "result", shown);
const removeNotice = (): void => document.getElementById("no-result")?.remove();

post(parent, "ready");
new ResizeObserver(() => post(parent, "resize", { height: Math.ceil(main.getBoundingClientRect().height) })).observe(
  main,
);
main.addEventListener("players-club-result", (event) => {
  removeNotice();
  post(parent, "result", (event as CustomEvent).detail);
});
setTimeout(removeNotice, NOTICE_MS);

animation.addEventListener("load", showAnimationTheResult);
addEventListener("message", ({ source, data }) => {
  if (source === animation.contentWindow && (data?.type ?? data) === "ready") showAnimationTheResult();
});
watchGame(gameId, ({ board, link, nowMs = 0 }) => {
  const latest = board?.results[0];
  // An animation cannot say that its draw is old, as the board does.
  animation.hidden = !board || !latest?.gameUrl || link === "lost" || drawPhase(board, nowMs) === "late";
  if (JSON.stringify(latest) === JSON.stringify(shown)) return;
  const hasSamePage = (latest?.gameUrl ?? null) === (shown?.gameUrl ?? null);
  shown = latest;
  if (hasSamePage) showAnimationTheResult();
  else animation.src = latest?.gameUrl ?? "about:blank";
});
