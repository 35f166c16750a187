import { hash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Answer } from "#shared/contracts/index.ts";
import { type ClubSettings, clubSettings } from "#shared/contracts/settings.ts";
import { contrast, READABLE_CONTRAST } from "#shared/rules/contrast.ts";
import { SETTING_SECTIONS, type SettingSection } from "#shared/rules/setting-sections.ts";
import { changeSettings, storedSettings } from "../club/index.ts";

type Section = Answer<"GET /staff/settings/brand">;
type Change = [name: string, value: unknown];

function sectionOf(stored: object, section: SettingSection): Section {
  const settings = clubSettings.parse(stored);
  const values = Object.fromEntries(SETTING_SECTIONS[section].map((name) => [name, settings[name]]));
  return { values, revision: hash("sha256", JSON.stringify(values)).slice(0, 16) };
}

/** Not from `club.settings`, which may be a moment old, and shows the store as off where it has no provider. */
export async function readSection(club: Club, section: SettingSection): Promise<Section> {
  return sectionOf(await storedSettings(club), section);
}

/** Lists, and text in two languages, are single settings. */
const isGroup = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !("en" in value);

function differences(before: unknown, after: unknown, name = ""): Change[] {
  if (!isGroup(before) || !isGroup(after)) return isDeepStrictEqual(before, after) ? [] : [[name, after]];
  return Object.keys({ ...before, ...after }).flatMap((member) =>
    differences(Object(before)[member], Object(after)[member], name ? `${name}.${member}` : member),
  );
}

/** Stores only what differs, so that the rest go on following their defaults. Returns those changes. */
export async function saveSection(
  club: Club,
  section: SettingSection,
  revision: string,
  values: Partial<ClubSettings>,
): Promise<Change[]> {
  if (values.colours && contrast(values.colours.primary, "#ffffff") < READABLE_CONTRAST) {
    refuse("request.invalid", {
      field: "colours.primary",
      detail: "Is too light for the white text that stands on it",
    });
  }
  // The last outage's dates would otherwise leave the club open, just as someone means to close it.
  if (values.outage?.isOn && values.outage.endsAt && new Date(values.outage.endsAt) <= club.now()) {
    refuse("request.invalid", { field: "outage.endsAt", detail: "Has passed. Change it, or leave it empty" });
  }
  let changes: Change[] = [];
  await changeSettings(club, (stored) => {
    const current = sectionOf(stored, section);
    if (current.revision !== revision) refuse("content.editedElsewhere");
    changes = differences(current.values, values);
    // A lottery in the default state changes nothing here, and has still chosen its region.
    return { ...(values.region && { region: values.region }), ...Object.fromEntries(changes) };
  });
  return changes;
}
