import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { inTurn } from "#server/platform/contention.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { ImageType } from "#shared/rules/image-upload.ts";

const MAX_MEGAPIXELS = 65;
const MAX_PIXELS = MAX_MEGAPIXELS * 1_000_000;
/** Enough to read the small print of a document. */
const KEPT_SIZE = { width: 2048, height: 2048, fit: "inside", withoutEnlargement: true } as const;
const TIME_LIMIT_SECONDS = 5;

const RASTER_STARTS = [
  ["jpg", /^ffd8ff/],
  ["png", /^89504e470d0a1a0a/],
  ["gif", /^474946383[79]61/],
] as const;
const MARKUP_START = /^\s*</;

/** Pixels only, as WebP. */
export interface CleanImage {
  bytes: Buffer;
  width: number;
  height: number;
}

const DRAW_SVG = `
  const { default: sharp } = await import(process.argv[1]);
  const { buffer } = await import("node:stream/consumers");
  const svg = sharp(await buffer(process.stdin), { limitInputPixels: ${MAX_PIXELS} });
  process.stdout.write(await svg.resize(${JSON.stringify(KEPT_SIZE)}).png({ compressionLevel: 1 }).toBuffer());`;

/**
 * A few lines of SVG can take hours to draw, and only a process of its own can be stopped midway.
 * The drawing arrives as bytes with no address, so librsvg follows no reference to a file or a URL.
 */
async function drawSvg(svg: Buffer): Promise<Buffer> {
  const drawing = promisify(execFile)(
    process.execPath,
    ["--input-type=module", "--eval", DRAW_SVG, import.meta.resolve("sharp")],
    { encoding: "buffer", env: {}, timeout: TIME_LIMIT_SECONDS * 1000, killSignal: "SIGKILL", maxBuffer: 40_000_000 },
  );
  // If the process ends before it has read everything, its exit says why.
  drawing.child.stdin?.on("error", () => {}).end(svg);
  return (await drawing).stdout;
}

async function reEncode(raster: Buffer): Promise<CleanImage> {
  const { default: sharp } = await import("sharp");
  // Cameras write files that raise warnings and still show well.
  const { data, info } = await sharp(raster, { limitInputPixels: MAX_PIXELS, autoOrient: true, failOn: "error" })
    .resize(KEPT_SIZE)
    .webp({ quality: 82, effort: 1 })
    .timeout({ seconds: TIME_LIMIT_SECONDS * 2 })
    .toBuffer({ resolveWithObject: true });
  return { bytes: data, width: info.width, height: info.height };
}

/** By its first bytes. Anything else is refused. */
export function imageTypeOf(file: Buffer): ImageType {
  const raster = RASTER_STARTS.find(([, start]) => start.test(file.toString("hex", 0, 8)));
  return raster?.[0] ?? (MARKUP_START.test(file.toString("utf8", 0, 1024)) ? "svg" : refuse("upload.notImage"));
}

/** Judges a file by its content, and keeps nothing of it but its pixels. Call it outside any transaction. */
export async function cleanImage(file: Buffer): Promise<CleanImage> {
  const isRaster = imageTypeOf(file) !== "svg";

  // One of each at a time bounds the memory, and leaves threads for passwords and compression.
  return inTurn(isRaster ? "raster" : "svg", async () => {
    try {
      return await reEncode(isRaster ? file : await drawSvg(file));
    } catch (error) {
      const { killed, message, stderr } = error as Error & { killed?: boolean; stderr?: Buffer };
      const isTooMuch = killed || /exceeds pixel limit|^timeout/.test(stderr?.toString() ?? message);
      return isTooMuch ? refuse("upload.tooDetailed", { limit: MAX_MEGAPIXELS }) : refuse("upload.notImage");
    }
  });
}
