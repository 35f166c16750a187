import { z } from "zod";
import { colour, instant, wording } from "./fields.ts";
import { markdown } from "./form-fields.ts";

export const greetingSettings = z.strictObject({
  showFirstName: z.boolean().default(true),
  birthdayMessage: wording(200).nullable().default(null),
  anniversaryMessage: wording(200).nullable().default(null),
  /** Null leaves the site's own. */
  font: z
    .strictObject({
      colour: colour.nullable().default(null),
      sizePx: z.int().min(16).max(56).nullable().default(null),
      family: z.enum(["serif", "sans-serif", "monospace", "cursive"]).nullable().default(null),
    })
    .prefault({}),
});

/** The heading of the recommendations. */
export const forYouSettings = z.strictObject({
  title: wording(60).nullable().default(null),
  subtitle: wording(200).nullable().default(null),
  showFirstName: z.boolean().default(true),
});

/** Details that a club may show or leave out. */
export const displaySettings = z.strictObject({
  drawDate: z.boolean().default(true),
  orderNumber: z.boolean().default(true),
  couponSoldOut: z.boolean().default(true),
  collectionDetails: z.boolean().default(true),
  bonusPoints: z.boolean().default(true),
  pointsInMenu: z.boolean().default(false),
});

export const outageDetails = {
  type: z.enum(["planned", "unplanned"]).default("unplanned"),
  body: markdown(1000).nullable().default(null).describe("Markdown, shown under the standard notice."),
  startsAt: instant.nullable().default(null),
  endsAt: instant.nullable().default(null),
  displaySeconds: z.int().min(0).max(3600).default(30).describe("Of the banner beforehand. Zero is until dismissed."),
};

export const outageSettings = z
  .strictObject({ isOn: z.boolean().default(false), ...outageDetails })
  .refine(({ isOn, startsAt, endsAt }) => !(isOn && startsAt && endsAt) || new Date(startsAt) < new Date(endsAt), {
    path: ["endsAt"],
    message: "Must be after the start",
  });
