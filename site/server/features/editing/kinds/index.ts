import type { RecordKind } from "#shared/rules/record-kinds.ts";
import type { Kind } from "../kind.ts";
import { activities, bonusCampaigns, codeBatches, collections } from "./earning.ts";
import { games, tags, tagTypes } from "./games.ts";
import { promotions, revealGames, sweepstakes } from "./promotions.ts";
import { bundles, rewards } from "./rewards.ts";
import { greetings, pages, preferenceCategories, recommendations, slides, tiles } from "./site-content.ts";

export const kinds: Record<RecordKind, Kind<unknown>> = {
  games,
  tags,
  "tag-types": tagTypes,
  promotions,
  sweepstakes,
  "reveal-games": revealGames,
  rewards,
  activities,
  collections,
  "bonus-campaigns": bonusCampaigns,
  "code-batches": codeBatches,
  bundles,
  slides,
  tiles,
  recommendations,
  greetings,
  pages,
  "preference-categories": preferenceCategories,
};
