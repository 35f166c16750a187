import { z } from "zod";
import { PARTS_OF_DAY } from "../rules/greeting.ts";
import { MEDIA_PAGE_NAMES } from "../rules/media-pages.ts";
import type { CallContracts } from "./call.ts";
import { contentDetails } from "./content-records.ts";
import { forYouSettings, greetingSettings } from "./content-settings.ts";
import { idInPath, instant, language, listOf, localised, paging } from "./fields.ts";

const id = { id: z.int() };
const slide = contentDetails.slide.extend(id);
export type Slide = z.output<typeof slide>;

const tile = contentDetails.tile.extend(id);
const tileSummary = tile.omit({ description: true, button: true });
export type TileSummary = z.output<typeof tileSummary>;

export const contentCalls = {
  "GET /slides": {
    summary: "The slides of the home page's carousel. An excluded player gets none",
    access: "anyone",
    query: z.object(paging),
    answer: listOf(slide),
  },
  "GET /greeting": {
    summary: "How the home page greets the caller now",
    access: "anyone",
    answer: z.object({
      partOfDay: z.enum(PARTS_OF_DAY),
      firstName: z.string().nullable(),
      occasion: z.enum(["birthday", "anniversary"]).nullable(),
      message: localised.nullable(),
      font: greetingSettings.shape.font,
    }),
  },
  "GET /recommendations": {
    summary: "Activities and rewards that the club suggests. An excluded player gets none",
    access: "player",
    query: z.object(paging),
    answer: listOf(contentDetails.recommendation.extend({ ...id, endsAt: instant.nullable() })).extend({
      heading: forYouSettings,
    }),
  },
  "GET /information-tiles": {
    summary: "The information tiles",
    access: "anyone",
    flag: "INFORMATION_ONLY_V1",
    query: z.object(paging),
    answer: listOf(tileSummary),
  },
  "GET /information-tiles/{id}": {
    summary: "One information tile",
    access: "anyone",
    flag: "INFORMATION_ONLY_V1",
    params: z.object({ id: idInPath }),
    answer: tile,
  },
  "GET /media/{pageName}": {
    summary: "The text in force of a page such as the terms. Its members are null until staff publish one",
    access: "anyone",
    params: z.object({ pageName: z.enum(MEDIA_PAGE_NAMES) }),
    answer: z.object({
      body: contentDetails.page.shape.body.nullable(),
      version: z.string().nullable(),
      inForceFrom: instant.nullable(),
    }),
  },
  "PUT /me/language": {
    summary: "Choose the language of this player's mail",
    access: "player",
    body: z.object({ language }),
    status: 204,
  },
} as const satisfies CallContracts;
