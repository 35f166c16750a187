import type { Hono } from "hono";
import { LRUCache } from "lru-cache";
import { homeText } from "#shared/i18n/home.ts";
import { type Language, languageOf } from "#shared/i18n/language.ts";
import { shellText } from "#shared/i18n/shell.ts";
import { sitePath } from "#shared/rules/site-path.ts";
import { SOCIAL_CARD } from "#site/visit.ts";
import type { Club } from "../platform/club.ts";
import type { HonoEnv } from "../platform/http/exchange.ts";

const ICON_SIDES = [180, 192, 512];
const CACHED = { "cache-control": "public, max-age=3600" };

/** The image library is large, and most commands never need it. */
const images = (): Promise<typeof import("./brand-images.ts")> => import("./brand-images.ts");

function manifest({ settings }: Club, language: Language): object {
  const { clubName, links } = shellText[language];
  const icons = [192, 512].map((side) => ({
    src: `/brand/icon-${side}.png`,
    sizes: `${side}x${side}`,
    type: "image/png",
  }));
  return {
    id: "/",
    name: `${settings.name} ${clubName}`,
    short_name: clubName,
    description: homeText[language].description(settings.name),
    lang: language,
    start_url: "/",
    display: "standalone",
    theme_color: settings.colours.primary,
    background_color: "#ffffff",
    icons: ["any", "maskable"].flatMap((purpose) => icons.map((icon) => ({ ...icon, purpose }))),
    shortcuts: [{ name: links.enterTicket, url: "/ticket-entry" }],
  };
}

/** The web manifest, its icons and the social cards, all made from the club's settings. */
export function mountBrand(app: Hono<HonoEnv>, club: Club): void {
  const drawn = new LRUCache<string, Buffer, () => Promise<Buffer>>({
    maxSize: 32_000_000,
    sizeCalculation: (bytes) => bytes.length,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: draw }) => draw(),
  });

  async function png(subject: string | number, draw: () => Promise<Buffer>): Promise<Response> {
    const { logoUrl, heroUrl, colours } = club.settings;
    const bytes = await drawn.forceFetch(JSON.stringify([subject, logoUrl, heroUrl, colours]), { context: draw });
    return new Response(bytes as Buffer<ArrayBuffer>, { headers: { ...CACHED, "content-type": "image/png" } });
  }

  app.get("/manifest.webmanifest", (context) => {
    const headers = { ...CACHED, "content-type": "application/manifest+json" };
    return context.body(JSON.stringify(manifest(club, languageOf(context.req.query("lang")))), 200, headers);
  });

  for (const side of ICON_SIDES) {
    app.get(`/brand/icon-${side}.png`, () => png(side, async () => (await images()).drawIcon(club, side)));
  }

  app.get(SOCIAL_CARD.path, async (context) => {
    const { readPicture, drawClubCard, drawPictureCard } = await images();
    // One spelling for each picture, so that no run of requests makes us draw it over and over.
    const path = sitePath(context.req.query("image"))?.replace(/\/+/g, "/") ?? "";
    const picture = await readPicture(club, path);
    return picture ? png(path, () => drawPictureCard(picture)) : png("club", () => drawClubCard(club));
  });
}
