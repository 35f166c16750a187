/** What WCAG AA asks of ordinary text. */
export const READABLE_CONTRAST = 4.5;

const channelsOf = (colour: string): number[] => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21, between two colours written as `#rrggbb`. */
export function contrast(one: string, other: string): number {
  const levels = [one, other].map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

/** The nearest shade of a colour that is readable as text on the surface: itself, if it is already. */
export function readableOn(surface: string, colour: string): string {
  const limit = textColourOn(surface) === "#ffffff" ? 255 : 0;
  for (let percent = 0; ; percent++) {
    const moved = channelsOf(colour).map((channel) => Math.round(channel + ((limit - channel) * percent) / 100));
    const shade = `#${moved.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
    if (contrast(shade, surface) >= READABLE_CONTRAST) return shade;
  }
}

/** One of white and black is readable on any colour. */
export function textColourOn(background: string): string {
  return contrast(background, "#ffffff") >= READABLE_CONTRAST ? "#ffffff" : "#000000";
}
