// The script tag. It finds our elements, now or later, and loads only the code that they need.
import { IN_WINDOW, returnIn, SIGN_IN_CHANNEL } from "#shared/flows/sign-in-return.ts";

/** The build puts each tag's chunks here. */
declare const CHUNKS_BY_TAG: Record<string, string[]>;

const RETRY_MS = 10_000;

const chunksByTag = CHUNKS_BY_TAG;
const loaderUrl = (document.currentScript as HTMLScriptElement).src;
const waiting = new Set(Object.keys(chunksByTag));

function loadWhatIsOnThePage(): void {
  for (const tag of waiting) {
    if (!document.querySelector(tag)) continue;
    waiting.delete(tag);
    // All at once, where one import would discover the others a round trip later.
    Promise.all((chunksByTag[tag] ?? []).map((chunk) => import(new URL(chunk, loaderUrl).href))).catch((error) => {
      console.error(error);
      setTimeout(() => {
        waiting.add(tag);
        loadWhatIsOnThePage();
      }, RETRY_MS);
    });
  }
}

/** Under an opener policy the sign-in window cannot reach the page that opened it, and comes here instead. */
function relaySignIn(): void {
  const answer = returnIn(location.hash);
  if (!answer?.state.startsWith(IN_WINDOW)) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  new BroadcastChannel(SIGN_IN_CHANNEL).postMessage(answer);
  close();
}

relaySignIn();
loadWhatIsOnThePage();
new MutationObserver(loadWhatIsOnThePage).observe(document, { childList: true, subtree: true });
