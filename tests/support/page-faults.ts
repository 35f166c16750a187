/**
 * Runs in the page, and finds what axe does not look for. It focuses each control, last to first, as Shift+Tab would:
 * that is the direction in which a sticky header hides things. With `onlyFocused`, it moves nothing.
 */
export function pageFaults({ onlyFocused = false } = {}) {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) => [each, ...(each.shadowRoot ? within(each.shadowRoot) : [])]);
  const named = (each) => `${each.localName}.${each.classList[0] ?? ""} "${each.textContent.trim().slice(0, 30)}"`;
  const everything = within(document).filter((each) => each.checkVisibility({ visibilityProperty: true }));

  function hasRing(control) {
    const near = [control, control.nextElementSibling, ...control.children];
    for (let above = control.parentElement; above; above = above.parentElement) near.push(above);
    return near.some((each) => {
      const style = each && getComputedStyle(each);
      return style && style.outlineStyle !== "none" && Number.parseFloat(style.outlineWidth) > 0;
    });
  }

  function isUncovered(control) {
    const faces = [control, ...(control.labels ?? [])];
    const shares = [0.1, 0.5, 0.9];
    return faces.some((face) =>
      [...face.getClientRects()].some(({ left, top, width, height }) =>
        shares.some((across) =>
          shares.some((down) =>
            face.contains(face.getRootNode().elementFromPoint(left + width * across, top + height * down)),
          ),
        ),
      ),
    );
  }

  function focusFaults(control) {
    control.focus({ focusVisible: true });
    if (control.getRootNode().activeElement !== control) return [];
    return [
      !hasRing(control) && `no focus ring: ${named(control)}`,
      !isUncovered(control) && `focus is hidden: ${named(control)}`,
    ];
  }

  /** Forced colours take away backgrounds and shadows, and with them many a mark of what is chosen. */
  function looksUnchosen(chosen, state) {
    const look = () =>
      [chosen, ...chosen.children].flatMap((each) =>
        [null, "::before", "::after"].map((pseudo) => {
          const style = getComputedStyle(each, pseudo);
          const fill = style.forcedColorAdjust === "none" && style.backgroundColor;
          return [style.color, fill, style.border, style.outline, style.fontWeight, style.textDecoration];
        }),
      );
    const [value, before] = [chosen.getAttribute(state), look().join()];
    chosen.removeAttribute(state);
    const after = look().join();
    chosen.setAttribute(state, value);
    return before === after;
  }

  const chosenFaults = (each) =>
    ["aria-current", "aria-pressed", "aria-selected", "aria-checked"]
      .filter((state) => (each.getAttribute(state) ?? "false") !== "false" && looksUnchosen(each, state))
      .map((state) => `${state} does not show in forced colours: ${named(each)}`);

  const isForced = matchMedia("(forced-colors: active)").matches;
  const dialogFaults = (dialog) => [
    dialog.scrollWidth > dialog.clientWidth && `scrolls sideways: ${named(dialog)}`,
    isForced && /^rgba\(.*, 0\)$/.test(getComputedStyle(dialog).backgroundColor) && `is see-through: ${named(dialog)}`,
  ];

  const focused = everything.findLast((each) => each.matches(":focus"));
  if (onlyFocused)
    return focused?.tabIndex >= 0 && focused.localName !== "iframe" ? focusFaults(focused).filter(Boolean) : [];
  // Focus that a click brought has no ring, and would keep none.
  focused?.blur();
  // Focus that leaves an open menu closes it.
  const menu = document.querySelector("[popover='']:popover-open");
  const controls = everything.filter(
    (each) => each.tabIndex >= 0 && each.localName !== "iframe" && (!menu || menu.contains(each)),
  );
  const faults = [
    document.documentElement.scrollWidth > innerWidth && "the page scrolls sideways",
    ...everything.filter((each) => each.matches("dialog")).flatMap(dialogFaults),
    ...(isForced ? everything.flatMap(chosenFaults) : []),
    ...controls.toReversed().flatMap(focusFaults),
  ];
  focused?.focus();
  return [...new Set(faults.filter(Boolean))];
}
