import { readFile } from "node:fs/promises";
import { join } from "node:path";
import sharp, { type Sharp } from "sharp";
import { sitePath } from "#shared/rules/site-path.ts";
import { SOCIAL_CARD } from "#site/visit.ts";
import { readImage } from "../features/uploads/index.ts";
import type { Club } from "../platform/club.ts";
import { distPath } from "../platform/package-files.ts";

const STANDARD_LOGO = "brand/logo.svg";
/** A launcher may crop an icon to a circle of 80% of its side. */
const LOGO_SHARE_OF_ICON = 0.7;
const CARD_LOGO_SIDE = 340;

/** The bytes of a picture that this site serves, or null where there is none at that path. */
export async function readPicture(club: Club, address: string | null): Promise<Buffer | null> {
  const path = sitePath(address);
  if (!path || !/^[\w/.-]+\.(svg|png|jpe?g|webp)$/.test(path)) return null;
  const folder = club.kind === "demo" && path.startsWith("/demo/") ? "demo" : "public";
  return readFile(join(distPath(folder), path)).catch(() => readImage(club, path));
}

function plain(width: number, height: number, background: string): Sharp {
  return sharp({ create: { width, height, background, channels: 3 } });
}

async function logo(club: Club, side: number): Promise<Buffer> {
  const picture = (await readPicture(club, club.settings.logoUrl)) ?? join(distPath("public"), STANDARD_LOGO);
  return sharp(picture).resize(side, side, { fit: "contain", background: "#0000" }).png().toBuffer();
}

/** The club's logo on white, for a phone's home screen. */
export async function drawIcon(club: Club, side: number): Promise<Buffer> {
  const input = await logo(club, Math.round(side * LOGO_SHARE_OF_ICON));
  return plain(side, side, "#fff").composite([{ input }]).png().toBuffer();
}

/** A page's picture, whole, over a blurred copy of itself. */
export async function drawPictureCard(picture: Buffer): Promise<Buffer> {
  const { width, height } = SOCIAL_CARD;
  const input = await sharp(picture).resize(width, height, { fit: "inside" }).png().toBuffer();
  return sharp(picture)
    .resize(width, height)
    .flatten({ background: "#fff" })
    .blur(40)
    .composite([{ input }])
    .png()
    .toBuffer();
}

/** The club's logo beside the subject of its own picture, or alone on its colour. */
export async function drawClubCard(club: Club): Promise<Buffer> {
  const { width, height } = SOCIAL_CARD;
  const [input, hero] = await Promise.all([logo(club, CARD_LOGO_SIDE), readPicture(club, club.settings.heroUrl)]);
  if (!hero) return plain(width, height, club.settings.colours.primary).composite([{ input }]).png().toBuffer();
  const place = { left: 70, top: (height - CARD_LOGO_SIDE) / 2 };
  return sharp(hero)
    .resize(width, height, { position: "right" })
    .composite([{ input, ...place }])
    .png()
    .toBuffer();
}
