import { toBuffer } from "bwip-js/node";
import { expect, test } from "vitest";
import { browserForSuite, expectAccessible, signInByCookie, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const barcode = (text, bcid = "interleaved2of5") =>
  toBuffer({ bcid, text, scale: 3, padding: 20, backgroundcolor: "FFFFFF" });

/** A camera that films a canvas. The scanner sees each of the pictures given to `film` once, and then the last for ever. */
function installCamera() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 960, height: 540 });
  const pen = canvas.getContext("2d");
  let pictures = [];
  const paint = () => {
    pen.fillStyle = "#ddd";
    pen.fillRect(0, 0, 960, 540);
    if (pictures[0]) pen.drawImage(pictures[0], 100, 100);
  };
  setInterval(paint, 10);
  const drawImage = OffscreenCanvasRenderingContext2D.prototype.drawImage;
  OffscreenCanvasRenderingContext2D.prototype.drawImage = function (source, ...rest) {
    if (source instanceof HTMLVideoElement && pictures.length > 1) pictures.shift();
    return drawImage.call(this, source, ...rest);
  };
  window.film = async (files) => {
    pictures = await Promise.all(files.map((bytes) => createImageBitmap(new Blob([Uint8Array.fromBase64(bytes)]))));
  };
  navigator.mediaDevices.getUserMedia = async () => {
    window.stream = canvas.captureStream(60);
    return window.stream;
  };
}

async function openScanner({ hasCamera = true, isStack = false } = {}) {
  const page = await visit();
  await signInByCookie(page, demo, await demo.player());
  if (hasCamera) await page.addInitScript(installCamera);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${demo.origin}/ticket-entry`, { waitUntil: "networkidle" });
  expect(requests.filter((url) => /Scanner|\.wasm/.test(url))).toEqual([]);

  await page.getByLabel("I have a stack of tickets").setChecked(isStack);
  await page.getByRole("button", { name: "Scan" }).click();
  const film = async (...pictures) =>
    page.evaluate(
      (files) => window.film(files),
      (await Promise.all(pictures)).map((bytes) => bytes.toString("base64")),
    );
  const choosePhoto = (buffer) =>
    page.locator("input[type=file]").setInputFiles({ name: "ticket.png", mimeType: "image/png", buffer });
  const numbers = () =>
    Promise.all(["Ticket number", "Validation number"].map((label) => page.getByLabel(label).inputValue()));
  return { page, requests, film, choosePhoto, numbers };
}

test("a partial read and a wrong frame are ignored, and the true code fills the form with its leading zero", async () => {
  const { page, requests, film, numbers } = await openScanner();
  const [partial, wrong, right] = ["040100", "0401000723001042", "0401000123001042"].map((text) => barcode(text));
  await page.getByText("Hold the ticket's barcode").waitFor();
  await expectAccessible(page);
  await film(partial, partial, partial, partial, wrong, right);

  await expect.poll(numbers).toEqual(["0401-000123-001", "042"]);
  await expect.poll(() => page.evaluate(() => window.stream.active)).toBe(false);
  expect(requests.filter((url) => url.includes("ticket-entries") || !url.startsWith(demo.origin))).toEqual([]);
});

test("in a stack the camera stays on, and enters each ticket of any kind once", async () => {
  const { page, requests, film } = await openScanner({ isStack: true });
  const [scratch, draw] = [await demo.ticket(), await demo.ticket({ kind: "draw" })];
  await film(barcode(scratch.code + scratch.validationCode));
  await page.getByText(`Read the ticket ending ${scratch.code.slice(-4)}. +50 points`).waitFor();
  await film(...Array(5).fill(barcode(scratch.code + scratch.validationCode)), barcode(draw.code, "pdf417"));

  await page.getByText("2 tickets entered · 100 points").waitFor();
  expect(requests.filter((url) => url.includes("ticket-entries"))).toHaveLength(2);
  expect(await page.evaluate(() => window.stream.active)).toBe(true);
});

test("without a camera a photo serves, and one that holds no ticket says so", async () => {
  const { page, choosePhoto, numbers } = await openScanner({ hasCamera: false });
  await page.getByText("The camera is not available").waitFor();
  await choosePhoto(Buffer.from("not a picture"));
  await textOf(page.getByRole("alert")).toContain("not a picture");
  await choosePhoto(await barcode("4006381333931", "ean13"));
  await textOf(page.getByRole("alert")).toContain("no ticket barcode");

  await choosePhoto(await barcode("0401000123001", "code128"));
  await expect.poll(numbers).toEqual(["0401-000123-001", ""]);
  expect(await page.getByLabel("Validation number").evaluate((input) => input.matches(":focus"))).toBe(true);
});

test("screenshots of the tour's tickets scan", async () => {
  const { page, choosePhoto, numbers } = await openScanner({ hasCamera: false, isStack: true });
  const tour = await page.context().newPage();
  await tour.setViewportSize({ width: 1280, height: 800 });
  await tour.goto(`${demo.origin}/demo`);
  for (const story of ["scratch", "draw", "quickCard"]) {
    const card = tour.locator(`[data-ticket=${story}]`);
    await choosePhoto(await card.screenshot());
    await expect
      .poll(async () => (await numbers()).filter(Boolean))
      .toEqual(await card.locator("code").allInnerTexts());
  }
});
