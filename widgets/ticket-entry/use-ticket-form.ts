import { type RefObject, useRef, useState } from "react";
import { inThisTab } from "#shared/client/storage.ts";
import type { TicketFault, TicketKind, TicketNumbers } from "#shared/rules/ticket-code.ts";
import { groupTicketCode } from "#shared/rules/ticket-grouping.ts";
import { keepGrouped } from "./keep-grouped.ts";

/** What is in the form, kept across a reload or a sign-in by redirect. */
export interface Draft extends TicketNumbers {
  /** Who typed it, unless a guest did. */
  playerTag?: string;
  /** When a guest pressed "Enter ticket", and began to sign in. */
  submittedAt?: number;
}

export const DRAFT = "ticket-draft";

export interface TicketForm {
  element: RefObject<HTMLFormElement | null>;
  kind: TicketKind;
  field(name: TicketFault["field"] | "stack"): HTMLInputElement | undefined;
  read(): TicketNumbers;
  fill(draft: Draft): void;
  /** Empties the fields, and leaves the stored draft for its author to come back to. */
  hide(): void;
  onEdit(event: InputEvent): void;
}

/** The fields are uncontrolled, so the DOM holds what was typed, and this is the way to it. */
export function useTicketForm(playerTag: string | undefined): TicketForm {
  const element = useRef<HTMLFormElement>(null);
  const [kind, setKind] = useState<TicketKind>("scratch");
  // Read by callbacks that outlive the render that made them.
  const latest = useRef({ kind, code: "", playerTag }).current;
  latest.playerTag = playerTag;

  const field: TicketForm["field"] = (name) => element.current?.[name];
  const read: TicketForm["read"] = () => ({
    kind: latest.kind,
    code: field("code")?.value ?? "",
    validationCode: field("validationCode")?.value ?? "",
  });
  function remember(submittedAt?: number): void {
    const draft = read();
    latest.code = draft.code;
    inThisTab.set(DRAFT, draft.code ? { ...draft, playerTag: latest.playerTag, submittedAt } : null);
  }

  return {
    element,
    kind,
    field,
    read,
    fill(draft) {
      const [code, validationCode] = [field("code"), field("validationCode")];
      if (!code || !validationCode) return;
      latest.kind = draft.kind;
      setKind(draft.kind);
      code.value = groupTicketCode(draft.kind, draft.code);
      validationCode.value = draft.validationCode;
      remember(draft.submittedAt);
    },
    hide() {
      for (const input of [field("code"), field("validationCode")]) if (input) input.value = "";
    },
    onEdit({ target, isComposing, inputType }) {
      const code = field("code");
      // Rewriting the field would break off an input method in mid-word.
      if (code && target === code && !isComposing) keepGrouped(code, latest.kind, latest.code, inputType);
      remember();
    },
  };
}
