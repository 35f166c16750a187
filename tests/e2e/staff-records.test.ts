import sharp from "sharp";
import { expect, test } from "vitest";
import { browserForSuite, DESKTOP, expectAccessible, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { openConsole, signInAsStaff } from "../support/staff.ts";

const demo = demoForSuite();
const visit = browserForSuite();

test("marketing builds a quiz in both languages, previews it, and schedules it on the club's clock", async () => {
  const page = await visit({ viewport: DESKTOP, timezoneId: "Asia/Tokyo" });
  const { token } = await signInAsStaff(page, demo, "marketing");
  await openConsole(page, demo, "/staff/activities/new");
  const title = "<b>Cactus</b> quiz";
  await page.getByLabel("Title, English").fill(title);
  await page.getByLabel("Type", { exact: true }).selectOption("Quiz");
  await page.getByLabel("Title, Spanish").fill("Trivia de cactus");
  await page.getByLabel("Summary, English").fill("One question.");
  await page.getByLabel("Points", { exact: true }).fill("25");
  const buffer = await sharp({ create: { width: 32, height: 18, channels: 3, background: "green" } })
    .png()
    .toBuffer();
  await page.getByLabel("Upload a picture").first().setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await page.locator(".picture-frame img").waitFor();

  await page.getByLabel("Question, English").fill("Which grows arms?");
  await page.getByRole("button", { name: "Add to options" }).click();
  for (const [place, option] of ["Barrel", "Cholla", "Saguaro"].entries()) {
    await page.getByLabel("Option, English").nth(place).fill(option);
  }
  await page.getByRole("button", { name: "Move Options 3 up" }).click();
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("Fill this in.").waitFor();
  await expectAccessible(page);
  await page.getByLabel("Right answer", { exact: true }).selectOption("2. Saguaro");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("heading", { name: title }).waitFor();

  await page.getByRole("button", { name: "Preview", exact: true }).click();
  await page.getByRole("tab", { name: "Spanish" }).click();
  await textOf(page.frameLocator("iframe").locator("h1")).toBe("Trivia de cactus");
  await page.getByRole("button", { name: "Close" }).click();

  await page.getByLabel("State").selectOption("Published");
  await page.getByLabel("Starts").fill("2090-03-01T09:30");
  await page.getByLabel("Ends").fill("2090-02-01T09:30");
  await page.getByRole("button", { name: "Save" }).click();
  await textOf(page.locator("[data-path=endsAt] .fault")).toBe("Must be after the start.");
  await page.getByLabel("Ends").fill("");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("Scheduled", { exact: true }).waitFor();

  const { record } = (await demo.api(`GET ${new URL(page.url()).pathname}`, { token })).body;
  const [{ options, correct }] = record.setup.questions;
  expect(record.startsAt).toBe("2090-03-01T16:30:00.000Z");
  expect(options.map(({ id, text }) => [text.en, id === correct])).toEqual([
    ["Barrel", false],
    ["Saguaro", true],
    ["Cholla", false],
  ]);
  expect((await fetch(demo.origin + record.imageUrl)).headers.get("content-type")).toBe("image/webp");
});

test("on a phone, in Spanish, a promotion is duplicated and given a game, and a colleague's change is not overwritten", async () => {
  const page = await visit();
  const { token } = await signInAsStaff(page, demo, "drawings");
  await openConsole(page, demo, "/staff/promotions?lang=es&type=tickets");
  await page.getByRole("row").nth(1).getByRole("link").click();
  await page.getByRole("link", { name: "Duplicar" }).click();
  await page.getByLabel("Valor", { exact: true }).first().fill("90000.25");
  await page.getByRole("button", { name: /^Elegir\s?: Juegos$/ }).click();
  await page.getByRole("dialog").getByLabel("Buscar").fill("701");
  await page.getByRole("dialog").getByLabel("701").check();
  await page.getByRole("button", { name: "Listo" }).click();
  await page.getByRole("checkbox", { name: "El premio mayor crece" }).uncheck();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Guardar" }).click();
  await page.getByRole("button", { name: "Vista previa", exact: true }).waitFor();

  const path = new URL(page.url()).pathname;
  const { record, revision } = (await demo.api(`GET ${path}`, { token })).body;
  expect(record).toMatchObject({ state: "draft", gameIds: expect.arrayContaining([701]) });
  expect(record.prizes.map(({ valueCents }) => valueCents)).toContain(9_000_025);

  await demo.api(`PUT ${path}?revision=${revision}`, { token, body: { ...record, constant: 77 } });
  await page.getByLabel("Nombre, Español").first().fill("Mi cambio");
  await page.getByRole("button", { name: "Guardar" }).click();
  await textOf(page.getByRole("alert")).toContain("Otra persona cambió");
  expect(await page.getByLabel("Nombre, Español").first().inputValue()).toBe("Mi cambio");
  expect((await demo.api(`GET ${path}`, { token })).body.record.constant).toBe(77);
});

test("an auditor reads a record, and is offered no way to change it", async () => {
  const page = await visit();
  await signInAsStaff(page, demo, "auditor");
  await openConsole(page, demo, "/staff/games/202");
  expect(await page.getByLabel("Game number").isDisabled()).toBe(true);
  expect(await page.getByRole("main").locator("button:enabled, a.button").allInnerTexts()).toEqual(["Preview"]);
});

test("a dialog does not reopen an account that a colleague has closed meanwhile", async () => {
  const [page, member] = [await visit({ viewport: DESKTOP }), await demo.staff("support")];
  const { token } = await signInAsStaff(page, demo, "admin");
  await openConsole(page, demo, `/staff/members?q=${member.email}`);
  await demo.api(`PUT /staff/members/${member.id}`, { token, body: { role: "support", disabled: true } });
  const dialog = page.getByRole("dialog");
  async function makeAuditor() {
    await page.getByRole("button", { name: "Change", exact: true }).click();
    await dialog.getByLabel("Role").selectOption("auditor");
    await dialog.locator("[type=submit]").click();
  }

  await makeAuditor();
  await dialog.getByText("Someone else changed").waitFor();
  await page.getByRole("button", { name: "Reset sign-in", includeHidden: true }).waitFor({ state: "detached" });
  await page.keyboard.press("Escape");
  await makeAuditor();
  await dialog.waitFor({ state: "hidden" });
  expect(await demo.rows("select role, disabled from staff where id = $1", [member.id])).toEqual([
    { role: "auditor", disabled: true },
  ]);
});
