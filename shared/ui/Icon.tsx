import type { IconNode } from "lucide";
import { createElement, type ReactNode } from "react";

/** A Lucide icon. It is decoration: the text beside it carries the meaning. */
export function Icon({ shape }: { shape: IconNode }): ReactNode {
  return createElement(
    "svg",
    { className: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    ...shape.map(([tag, attributes]) => createElement(tag, attributes)),
  );
}
