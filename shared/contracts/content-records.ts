import { z } from "zod";
import { MEDIA_PAGE_NAMES, MEDIA_PAGES } from "../rules/media-pages.ts";
import { colour, databaseInteger, instant, link, publishingState, text, wording } from "./fields.ts";
import { image, markdown } from "./form-fields.ts";

const button = z.strictObject({ text: wording(40), url: link, opensNewTab: z.boolean().default(false) });
export type ContentButton = z.output<typeof button>;

/** What staff write for each kind of content. */
export const contentDetails = {
  slide: z.strictObject({
    title: wording(80),
    summary: wording(200).nullable().default(null),
    backgroundUrl: image.nullable().default(null).describe("5:2, with its subject in the right half."),
    imageUrl: image.nullable().default(null).describe("A picture in front of the background, shown whole."),
    backgroundColour: colour.default("#4a2245"),
    textColour: colour.default("#ffffff"),
    button: button.nullable().default(null),
  }),
  tile: z.strictObject({
    title: wording(80),
    summary: wording(200),
    description: markdown(20_000).describe("Markdown."),
    imageUrl: image.describe("16:9."),
    mobileImageUrl: image.nullable().default(null).describe("4:3, for screens under 650 px."),
    button: button.nullable().default(null),
  }),
  recommendation: z.strictObject({
    type: z.enum(["ACTIVITY", "REWARD"]),
    title: wording(80),
    description: wording(200),
    imageUrl: image,
    url: link,
  }),
  greeting: z.strictObject({
    message: wording(200),
    rotates: z.boolean().default(true).describe("Takes turns by the hour. One that does not is shown alone."),
  }),
  page: z
    .strictObject({
      name: z.enum(MEDIA_PAGE_NAMES),
      body: markdown(100_000).describe("Markdown."),
      version: text(30).trim().min(1).nullable().default(null),
    })
    .refine(({ name, version }) => Boolean(version) === Boolean(MEDIA_PAGES[name].isVersioned), {
      path: ["version"],
      message: "Terms and the privacy policy have a version, and other pages have none",
    }),
};

export type ContentKind = keyof typeof contentDetails;
export type ContentDetails<Kind extends ContentKind> = z.output<(typeof contentDetails)[Kind]>;

/** When content shows, and where among its kind. */
export const publication = z
  .strictObject({
    state: publishingState,
    startsAt: instant.nullable().default(null),
    endsAt: instant.nullable().default(null),
    position: databaseInteger.default(0),
  })
  .refine(({ startsAt, endsAt }) => !startsAt || !endsAt || new Date(startsAt) < new Date(endsAt), {
    path: ["endsAt"],
    message: "Must be after the start",
  });

export type ContentInput = {
  [Kind in ContentKind]: { kind: Kind; details: z.input<(typeof contentDetails)[Kind]> };
}[ContentKind] &
  z.input<typeof publication>;
