import { addContent, listContent } from "#server/features/content/index.ts";
import type { Club } from "#server/platform/club.ts";
import type { ContentInput, ContentKind } from "#shared/contracts/content-records.ts";
import { ABOUT_US, FAQ, LOUNGE_FAQ } from "./help-pages.ts";
import { SAMPLE_GREETINGS, SAMPLE_RECOMMENDATIONS, SAMPLE_SLIDES } from "./home.ts";
import { LOUNGE_TERMS, PRIVACY, TERMS } from "./legal-pages.ts";
import { SAMPLE_TILES } from "./tiles.ts";

const SAMPLES: { [Kind in ContentKind]: Extract<ContentInput, { kind: Kind }>["details"][] } = {
  slide: SAMPLE_SLIDES,
  tile: SAMPLE_TILES,
  recommendation: SAMPLE_RECOMMENDATIONS,
  greeting: SAMPLE_GREETINGS,
  page: [
    { name: "about_us", body: ABOUT_US },
    { name: "faq", body: FAQ },
    { name: "faq_ll", body: LOUNGE_FAQ },
    { name: "terms_conditions", body: TERMS, version: "1" },
    { name: "terms_conditions_ll", body: LOUNGE_TERMS, version: "1" },
    { name: "privacy", body: PRIVACY, version: "1" },
  ],
};

/** Takes up where a seed that was cut short left off. */
export async function seedContent(club: Club): Promise<void> {
  for (const kind of Object.keys(SAMPLES) as ContentKind[]) {
    const stored = await listContent(club, kind);
    for (const details of SAMPLES[kind].slice(stored.length)) {
      await addContent(club, { kind, details, state: "published" } as ContentInput);
    }
  }
}
