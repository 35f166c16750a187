import { bareCharacters, type TicketKind } from "./ticket-code.ts";

/** Group sizes as printed. The last one repeats. */
const GROUPS: Record<TicketKind, number[]> = { scratch: [4, 6, 99], draw: [5], quickCard: [4] };

export function groupTicketCode(kind: TicketKind, typed: string): string {
  const characters = bareCharacters(typed);
  const sizes = GROUPS[kind];
  const groups: string[] = [];
  for (let start = 0; start < characters.length; ) {
    const end = start + (sizes[groups.length] ?? sizes[0] ?? 1);
    groups.push(characters.slice(start, end));
    start = end;
  }
  return groups.join("-");
}

/** Regroups a field after an edit, keeping the caret behind the same character. */
export function regroup(kind: TicketKind, text: string, caret: number): { text: string; caret: number } {
  return { text: groupTicketCode(kind, text), caret: groupTicketCode(kind, text.slice(0, caret)).length };
}
