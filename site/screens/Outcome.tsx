import type { IconNode } from "lucide";
import { type ReactNode, useEffect, useRef } from "react";
import { Icon } from "#shared/ui/Icon.tsx";

interface OutcomeProps {
  shape: IconNode;
  tone?: "good" | "bad";
  title: string;
  /** For an outcome under the page's own heading. */
  isNested?: boolean;
  children?: ReactNode;
}

/** How a step ended. Where it replaces a form, it takes the focus, so that it is read out. */
export function Outcome({ shape, tone, title, isNested, children }: OutcomeProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new title is a new outcome
  useEffect(() => heading.current?.focus(), [title]);
  const Heading = isNested ? "h2" : "h1";
  return (
    <div className="outcome" data-tone={tone}>
      <span className="emblem">
        <Icon shape={shape} />
      </span>
      <Heading ref={heading} tabIndex={-1}>
        {title}
      </Heading>
      {children}
    </div>
  );
}
