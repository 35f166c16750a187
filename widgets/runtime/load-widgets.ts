// What the script tag and `players-club/elements` both do: define every tag, and load a widget when one appears.
import { IN_WINDOW, returnInAddress, SIGN_IN_CHANNEL } from "#shared/flows/sign-in-return.ts";
import { attributeNames, defineElement, type ElementOutline, type Mount, refreshElements } from "./define-element.ts";

/** Each widget's chunks, its own first, as `chunks.json` lists them. */
export type Chunks = Record<string, string[]>;

/** Under an opener policy the sign-in window cannot reach the page that opened it, and comes here instead. */
function relaySignIn(): void {
  const answer = returnInAddress();
  if (!answer?.state.startsWith(IN_WINDOW)) return;
  new BroadcastChannel(SIGN_IN_CHANNEL).postMessage(answer);
  window.close();
}

/** For publishing systems that strip unknown tags. Only our own attributes pass: the page's authors may be strangers. */
function fillStandIns(outlines: ElementOutline[]): void {
  for (const standIn of document.querySelectorAll<HTMLElement>("[data-players-club]")) {
    const outline = outlines.find(({ tag }) => tag === `players-club-${standIn.dataset.playersClub}`);
    if (!outline || standIn.querySelector(outline.tag)) continue;
    const element = document.createElement(outline.tag);
    for (const name of attributeNames(outline)) {
      const value = standIn.getAttribute(`data-${name}`);
      if (value) element.setAttribute(name, value);
    }
    standIn.replaceChildren(element);
  }
}

/** `folder` is the address of the club's `/embed/v1/`. Chunks that are not given are asked for. */
export function loadWidgets(folder: string, outlines: ElementOutline[], chunks?: Chunks): void {
  const loading = new Map<string, Promise<Mount>>();

  /** After a deploy every widget changes to the new build together, so that they go on sharing one sign-in. */
  async function catchUp(): Promise<void> {
    const latest = await (await fetch(`${folder}chunks.json`, { cache: "no-cache" })).json();
    if (JSON.stringify(latest) === JSON.stringify(chunks)) return;
    chunks = latest;
    loading.clear();
    refreshElements();
  }

  async function importWidget(tag: string): Promise<Mount> {
    if (!chunks) await catchUp();
    // All at once, where one import would discover the others a round trip later.
    const modules = (chunks?.[tag] ?? []).map((chunk) => import(`${folder}chunks/${chunk}.js`));
    return (await Promise.all(modules))[0].default;
  }

  for (const outline of outlines) {
    const { tag } = outline;
    defineElement(outline, () => {
      const mount =
        loading.get(tag) ??
        importWidget(tag)
          .catch(() => catchUp().then(() => importWidget(tag)))
          .catch((error: unknown) => {
            loading.delete(tag);
            throw error;
          });
      loading.set(tag, mount);
      return mount;
    });
  }

  // The build has every import on first use announce its failure so.
  addEventListener("players-club-chunk-lost", () => catchUp().catch(console.error));
  relaySignIn();
  fillStandIns(outlines);
  new MutationObserver((changes) => {
    fillStandIns(outlines);
    if (changes.some((change) => change.attributeName)) refreshElements();
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["lang", "data-players-club"] });
}
