import { inThisTab } from "#shared/client/storage.ts";

const keyOfPage = (): string => `draft:${location.pathname}`;

/** For a trip to the sign-in page and back. */
export function keepDraft(form: HTMLFormElement): void {
  inThisTab.set(
    keyOfPage(),
    [...new FormData(form)].filter(([, value]) => typeof value === "string"),
  );
}

export function restoreDraft(form: HTMLFormElement | null): void {
  const entries = inThisTab.get<[string, string][]>(keyOfPage());
  if (!entries || !form) return;
  inThisTab.set(keyOfPage(), null);
  const draft = new URLSearchParams(entries);
  for (const control of form.querySelectorAll<HTMLInputElement>("input:not([type=file]), textarea")) {
    if (control.matches("[type=radio], [type=checkbox]")) control.checked = draft.has(control.name, control.value);
    else control.value = draft.get(control.name) ?? "";
  }
}
