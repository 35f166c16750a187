import { type RefObject, useRef, useState } from "react";
import { inThisTab } from "#shared/client/storage.ts";
import type { TicketFault, TicketKind, TicketNumbers } from "#shared/rules/ticket-code.ts";
import { groupTicketCode } from "#shared/rules/ticket-grouping.ts";
import { keepGrouped } from "./keep-grouped.ts";

/** What is in the form, kept across a reload or a sign-in by redirect. */
export interface Draft extends TicketNumbers {
  /** A guest has pressed "Enter ticket", and is signing in. */
  isSubmitted?: boolean;
}

export const DRAFT = "ticket-draft";

export interface TicketForm {
  element: RefObject<HTMLFormElement | null>;
  kind: TicketKind;
  field(name: TicketFault["field"]): HTMLInputElement | undefined;
  read(): TicketNumbers;
  fill(draft: Draft): void;
  onEdit(event: InputEvent): void;
}

/** The fields are uncontrolled, so the DOM holds what was typed, and this is the way to it. */
export function useTicketForm(): TicketForm {
  const element = useRef<HTMLFormElement>(null);
  const [kind, setKind] = useState<TicketKind>("scratch");
  // Read by callbacks that outlive the render that made them.
  const latest = useRef({ kind, code: "" }).current;

  const field: TicketForm["field"] = (name) => element.current?.[name];
  const read: TicketForm["read"] = () => ({
    kind: latest.kind,
    code: field("code")?.value ?? "",
    validationCode: field("validationCode")?.value ?? "",
  });
  function remember(isSubmitted?: boolean): void {
    const draft = read();
    latest.code = draft.code;
    inThisTab.set(DRAFT, draft.code ? { ...draft, isSubmitted } : null);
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
      remember(draft.isSubmitted);
    },
    onEdit({ target, isComposing, inputType }) {
      const code = field("code");
      // Rewriting the field would break off an input method in mid-word.
      if (code && target === code && !isComposing) keepGrouped(code, latest.kind, latest.code, inputType);
      remember();
    },
  };
}
