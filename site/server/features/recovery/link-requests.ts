import type { Language } from "#shared/i18n/language.ts";

declare module "#server/platform/queue.ts" {
  interface Jobs {
    linkRequests: { email: string; language: Language };
  }
}
