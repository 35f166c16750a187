import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { cleanImage } from "#server/features/uploads/index.ts";

const red = (width = 60, height = 40) => sharp({ create: { width, height, channels: 3, background: "red" } });
const svg = (body, size = 20) =>
  Buffer.from(`\uFEFF<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">${body}</svg>`);

test.each(["jpeg", "png", "gif"])("a %s becomes a WebP of bounded size", async (format) => {
  const { bytes } = await cleanImage(await red(4096, 64).toFormat(format).toBuffer());
  expect(await sharp(bytes).metadata()).toMatchObject({ format: "webp", width: 2048, height: 32 });
});

test("a photo is turned upright, and loses what its camera wrote", async () => {
  const photo = await red()
    .withExif({ IFD0: { Artist: "Rosa" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(photo.includes("Rosa")).toBe(true);
  const { bytes, width, height } = await cleanImage(photo);
  expect([width, height, (await sharp(bytes).metadata()).exif]).toEqual([40, 60, undefined]);
});

test("an SVG is drawn without the files and addresses that it names", async () => {
  const folder = mkdtempSync(join(tmpdir(), "image-"));
  await red().toFile(join(folder, "red.png"));
  const asked = [];
  const server = createServer((request, response) => response.end(String(asked.push(request.url))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  const images = [`${folder}/red.png`, `file://${folder}/red.png`, `http://127.0.0.1:${server.address().port}/red.png`]
    .map((href) => `<image href="${href}" width="20" height="20" preserveAspectRatio="none"/>`)
    .join("");

  const { bytes } = await cleanImage(svg(`<rect width="20" height="20" fill="blue"/>${images}`));
  const { channels } = await sharp(bytes).stats();
  expect([channels[0].max < 20, channels[2].min > 235, asked]).toEqual([true, true, []]);
});

test.each([
  ["an empty file", async () => Buffer.alloc(0), "upload.notImage"],
  ["a web page", async () => Buffer.from("<html><p>Hello</p></html>"), "upload.notImage"],
  ["a TIFF", () => red().tiff().toBuffer(), "upload.notImage"],
  ["half a PNG", async () => (await red().png().toBuffer()).subarray(0, 70), "upload.notImage"],
  ["an SVG of 900 megapixels", async () => svg("", 30_000), "upload.tooDetailed"],
])("%s is refused", async (_, make, key) => {
  await expect(cleanImage(await make())).rejects.toMatchObject({ key });
});
