import { Download as Arrow } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "#shared/ui/Icon.tsx";

/** `of` tells one such link from another, for those who hear them. */
export function Download({ href, label, of }: { href: string; label: string; of: string }): ReactNode {
  return (
    <a className="button" href={href} aria-label={`${label}: ${of}`} download>
      <Icon shape={Arrow} />
      {label}
    </a>
  );
}
