import { bareCharacters, type TicketKind } from "#shared/rules/ticket-code.ts";
import { regroup } from "#shared/rules/ticket-grouping.ts";

/** Regroups the field after an edit, without moving the caret from the character that it follows. */
export function keepGrouped(input: HTMLInputElement, kind: TicketKind, before: string, inputType = ""): void {
  let text = input.value;
  let caret = input.selectionStart ?? text.length;
  // Deleting only a dash would put it straight back, so the character beyond it goes too.
  if (inputType.startsWith("deleteContent") && bareCharacters(text) === bareCharacters(before)) {
    if (inputType.endsWith("Backward")) caret = Math.max(0, caret - 1);
    text = text.slice(0, caret) + text.slice(caret + 1);
  }
  const grouped = regroup(kind, text, caret);
  if (grouped.text === input.value) return;
  input.value = grouped.text;
  input.setSelectionRange(grouped.caret, grouped.caret);
}
