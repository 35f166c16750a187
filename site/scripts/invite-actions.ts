import { showMessage } from "./message-bar.ts";

export function startInviteActions(actions: HTMLElement): void {
  const { copied = "", failed = "" } = actions.dataset;
  for (const button of actions.querySelectorAll("button")) {
    const { copy = "", share } = button.dataset;
    button.hidden = Boolean(share) && !navigator.share;
    button.addEventListener("click", async () => {
      // Closing the share sheet rejects, and needs no message.
      if (share) return navigator.share({ url: share }).catch(() => {});
      try {
        await navigator.clipboard.writeText(copy);
        showMessage(copied, "success", 3);
      } catch {
        showMessage(failed, "error");
      }
    });
  }
}
