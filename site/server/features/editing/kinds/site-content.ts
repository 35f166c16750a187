import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import { validated } from "#server/platform/validated.ts";
import type { ContentInput, ContentKind } from "#shared/contracts/content-records.ts";
import { mailSettings } from "#shared/contracts/mail-settings.ts";
import type { RecordOf } from "#shared/contracts/records.ts";
import { mediaPageNames } from "#shared/i18n/staff/media-page-names.ts";
import { changeSettings } from "../../club/index.ts";
import { addContent, type ContentRecord, changeContent, listContent, removeContent } from "../../content/index.ts";
import { type Item, instantsOf, type Kind, SHOWING_NOW, standingOf } from "../kind.ts";

type Flat = Record<string, unknown>;
type Stored = Item<Flat> & { row: ContentRecord };

function lineOf({ details, position }: ContentRecord): Pick<Stored, "name" | "imageUrl" | "type" | "position"> {
  if ("message" in details) return { name: details.message, position };
  if ("title" in details) {
    return {
      name: details.title,
      imageUrl: ("backgroundUrl" in details && details.backgroundUrl) || details.imageUrl,
      position,
    };
  }
  const { en, es } = mediaPageNames[details.name];
  const version = details.version ? ` (${details.version})` : "";
  return { name: { en: en + version, es: es + version }, type: details.name };
}

/** `pathOf` gives the page that shows a record. */
function contentOf(kind: ContentKind, pathOf: (stored: Stored) => string): Kind<Flat, Stored> {
  const inputOf = ({ state, position, startsAt, endsAt, ...details }: Flat): ContentInput =>
    ({ kind, details, state, position, startsAt, endsAt }) as ContentInput;
  return {
    list: async (club) =>
      (await listContent(club, kind)).map((row) => {
        const { id, details, state, position } = row;
        const { startsAt, endsAt } = instantsOf(row);
        const record = { ...details, state, startsAt, ...(kind !== "page" && { position, endsAt }) };
        return { id, ...lineOf(row), ...standingOf(club, row), record, row };
      }),
    add: async (club, record) => (await addContent(club, inputOf(record))).id,
    change: (club, { row }, record) => changeContent(club, row, inputOf(record)),
    remove: (club, { row }) => removeContent(club, row),

    /** Alone of its kind, so that the page opens on it. */
    async rehearse(stage, stored) {
      await stage.db.updateTable("content").set({ state: "draft" }).where("kind", "=", kind).execute();
      await stage.db
        .updateTable("content")
        .set({ ...SHOWING_NOW, startsAt: stage.now() })
        .where("id", "=", stored.id)
        .execute();
      return pathOf(stored);
    },
  };
}

export const slides = contentOf("slide", () => "/");
export const tiles = contentOf("tile", ({ id }) => `/information-list/${id}`);
export const recommendations = contentOf("recommendation", () => "/");
export const greetings = contentOf("greeting", () => "/");

const pageTexts = contentOf("page", ({ type }) => `/media/${type}`);

export const pages: Kind<Flat, Stored> = {
  ...pageTexts,
  /** A text ends when a later one of its page starts. */
  async list(club) {
    const latestFirst = (await pageTexts.list(club)).sort(
      (first, second) => Number(second.row.startsAt) - Number(first.row.startsAt) || second.id - first.id,
    );
    return latestFirst.map((text) => {
      const inForce = latestFirst.find(({ type, status }) => type === text.type && status === "live");
      return text.status === "live" && text !== inForce ? { ...text, status: "ended" } : text;
    });
  },
};

type Category = RecordOf<"preference-categories">;

/** Consents store the version of the wording that they were given to. */
function saveCategories(club: Club, categories: Category[]): Promise<void> {
  const { consentVersion } = validated(mailSettings, {
    categories,
    consentVersion: club.settings.mail.consentVersion + 1,
  });
  return changeSettings(club, { "mail.categories": categories, "mail.consentVersion": consentVersion });
}

/** They are a list in the club's settings, and a category's id is its place there. */
export const preferenceCategories: Kind<Category> = {
  async list(club) {
    const { settings } = await club.db.selectFrom("club").select("settings").executeTakeFirstOrThrow();
    return mailSettings.parse(settings.mail).categories.map((record, place) => ({
      id: place + 1,
      name: record.name,
      status: "live",
      count: record.subCategories.length,
      record,
    }));
  },
  async add(club, record) {
    const categories = [...(await categoriesOf(club)), record];
    await saveCategories(club, categories);
    return categories.length;
  },
  async change(club, { id, record: before }, record) {
    if (record.key !== before.key)
      refuse("request.invalid", { field: "key", detail: "Cannot change. Duplicate this record instead" });
    await saveCategories(club, (await categoriesOf(club)).with(id - 1, record));
  },
  remove: async (club, { id }) => saveCategories(club, (await categoriesOf(club)).toSpliced(id - 1, 1)),
  rehearse: async () => "/settings/preferences",
};

async function categoriesOf(club: Club): Promise<Category[]> {
  return (await preferenceCategories.list(club)).map(({ record }) => record);
}
