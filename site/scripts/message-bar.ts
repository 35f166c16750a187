const TICK_MS = 250;

const countdowns = new Map<HTMLElement, ReturnType<typeof setInterval>>();

function dismiss(bar: HTMLElement): void {
  clearInterval(countdowns.get(bar));
  bar.hidden = true;
}

/** The count pauses under the pointer or focus. With no seconds, the message stays until it is dismissed. */
function dismissAfter(bar: HTMLElement, seconds: number): void {
  clearInterval(countdowns.get(bar));
  if (seconds === 0) return;
  let leftMs = seconds * 1000;
  const tick = (): void => {
    if (!document.hidden && !bar.matches(":hover, :focus-within")) leftMs -= TICK_MS;
    if (leftMs <= 0) dismiss(bar);
  };
  countdowns.set(bar, setInterval(tick, TICK_MS));
}

export function showMessage(message: string, tone: "success" | "warning" | "error", seconds = 0): void {
  const bar = document.getElementById("message-bar") as HTMLElement;
  bar.className = `notice ${tone}`;
  bar.hidden = false;
  bar.querySelector("p")?.replaceChildren(message);
  dismissAfter(bar, seconds);
}

/** Starts the message bar, and the outage banner where there is one. */
export function startMessageBar(): void {
  for (const bar of document.querySelectorAll<HTMLElement>("#messages > *")) {
    bar.querySelector("button")?.addEventListener("click", () => dismiss(bar));
    dismissAfter(bar, Number(bar.dataset.seconds));
  }
}
