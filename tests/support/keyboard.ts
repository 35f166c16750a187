import { expect } from "vitest";
import { pageFaults } from "./page-faults.ts";

export const hydrated = (page) => page.waitForFunction(() => !document.querySelector("astro-island[ssr]"));

/** Only Tab, Enter, Space and typing. Each control that is used must show its focus, clear of any sticky bar. */
export function keyboardOn(page) {
  async function reach(control) {
    await control.waitFor();
    await hydrated(page);
    for (let presses = 0; !(await control.evaluate((element) => element.matches(":focus"))); presses++) {
      if (presses > 80) throw new Error(`Tab never reached ${control}`);
      await page.keyboard.press("Tab");
    }
    await expect.poll(() => page.evaluate(pageFaults, { onlyFocused: true })).toEqual([]);
  }
  const press = (control, key = "Enter") => reach(control).then(() => page.keyboard.press(key));
  async function type(values, scope = page) {
    for (const [label, text] of Object.entries(values)) {
      await reach(scope.getByLabel(label, { exact: true }));
      await page.keyboard.type(text);
    }
  }
  const submit = (values, scope) => type(values, scope).then(() => page.keyboard.press("Enter"));
  return { press, type, submit, follow: (name) => press(page.getByRole("main").getByRole("link", { name }).last()) };
}
