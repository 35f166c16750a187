import { call } from "#shared/client/call.ts";
import { languageOf } from "#shared/i18n/language.ts";

const WAIT_MS = 2000;

/** The switch also sets the language of a player's mail. An address alone never does, since anyone can send one. */
export function rememberLanguage(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("[data-language-link]")) {
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      const saved = call("PUT /me/language", { body: { language: languageOf(link.lang) } }).catch(console.error);
      await Promise.race([saved, new Promise((resolve) => setTimeout(resolve, WAIT_MS))]);
      location.assign(link.href);
    });
  }
}
