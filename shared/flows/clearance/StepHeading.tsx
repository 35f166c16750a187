import type { IconNode } from "lucide";
import { type ReactNode, useEffect, useRef } from "react";
import { Icon } from "../../ui/Icon.tsx";

interface StepHeadingProps {
  icon: IconNode;
  tone?: "waiting" | "good" | "bad" | undefined;
  title: string;
  children?: ReactNode;
}

/** Takes the focus whenever the title changes, so that a screen reader follows a dialog from state to state. */
export function StepHeading({ icon, tone, title, children }: StepHeadingProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new title is the cue
  useEffect(() => heading.current?.focus(), [title]);
  return (
    <div className="step-heading">
      <span className={`emblem ${tone ?? ""}`}>
        <Icon shape={icon} />
      </span>
      <h2 id="step-title" ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children && <p>{children}</p>}
    </div>
  );
}
