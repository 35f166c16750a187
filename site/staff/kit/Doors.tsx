import type { IconNode } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "#shared/ui/Icon.tsx";

export interface Door {
  href: string;
  icon: IconNode;
  title: ReactNode;
  about: ReactNode;
}

/** Links to choose among, each with a line that says what is behind it. */
export function Doors({ doors }: { doors: Door[] }): ReactNode {
  return (
    <ul className="plain-list doors described">
      {doors.map(({ href, icon, title, about }) => (
        <li key={href}>
          <a href={href}>
            <Icon shape={icon} />
            <span>
              {title} <small>{about}</small>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
