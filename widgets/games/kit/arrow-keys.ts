/** Lets the arrow keys move among buttons that are laid out in rows, however many columns the screen allows. */
export function linkByArrowKeys(buttons: HTMLElement[]): void {
  const topOf = (button: HTMLElement | undefined): number | undefined => button?.getBoundingClientRect().top;
  for (const [place, button] of buttons.entries()) {
    button.onkeydown = ({ key }) => {
      if (!key.startsWith("Arrow")) return;
      const columns = buttons.filter((other) => topOf(other) === topOf(buttons[0])).length;
      buttons[place + ({ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key] ?? 0)]?.focus();
    };
  }
}
