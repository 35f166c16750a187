import type { ClubInfo } from "#shared/contracts/club.ts";

/**
 * A ref that gives a widget the club's colours. They go on `[data-root]`, above the theme that reads
 * them, and through the object model, which a host's content security policy allows.
 */
export function brandColours({ colours }: Pick<ClubInfo, "colours">): (element: HTMLElement | null) => void {
  return (element) => {
    const style = element?.closest<HTMLElement>("[data-root]")?.style;
    for (const [name, colour] of Object.entries(colours)) style?.setProperty(`--club-${name}`, colour);
  };
}
