const TICK_MS = 250;

let countdown: ReturnType<typeof setInterval> | undefined;

function messageBar(): HTMLElement {
  return document.getElementById("message-bar") as HTMLElement;
}

function dismiss(): void {
  clearInterval(countdown);
  messageBar().hidden = true;
}

/** The count pauses under the pointer or focus. With no seconds, the message stays until it is dismissed. */
function dismissAfter(seconds: number): void {
  clearInterval(countdown);
  if (seconds === 0) return;
  let leftMs = seconds * 1000;
  countdown = setInterval(() => {
    if (!document.hidden && !messageBar().matches(":hover, :focus-within")) leftMs -= TICK_MS;
    if (leftMs <= 0) dismiss();
  }, TICK_MS);
}

export function showMessage(message: string, tone: "success" | "warning" | "error", seconds = 0): void {
  const bar = messageBar();
  bar.className = `notice ${tone}`;
  bar.hidden = false;
  bar.querySelector("p")?.replaceChildren(message);
  dismissAfter(seconds);
}

export function startMessageBar(): void {
  messageBar().querySelector("button")?.addEventListener("click", dismiss);
  dismissAfter(Number(messageBar().dataset.seconds));
}
