/** The browser leaves a popover open when Tab moves on, where it would hide the control that has the focus. */
export function closeLeftMenus(): void {
  addEventListener("focusin", ({ target }) => {
    const menu = document.querySelector<HTMLElement>("[popover='']:popover-open");
    const control = target as HTMLButtonElement;
    // Its own button closes it by the click that follows.
    if (menu && !menu.contains(control) && control.popoverTargetElement !== menu) menu.hidePopover();
  });
}
