import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from "react";

/**
 * Modal for as long as it is rendered. The browser's own dialog sits above any clipping or transform
 * of a host page, holds focus, and gives it back. A submit button in a `method="dialog"` form closes it.
 */
export function Dialog({ className, ...props }: ComponentProps<"dialog">): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return <dialog ref={dialog} className={`dialog ${className ?? ""}`} part="dialog" {...props} />;
}
