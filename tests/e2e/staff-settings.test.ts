import { expect, test } from "vitest";
import { browserForSuite, expectAccessible, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { openConsole, signInAsStaff } from "../support/staff.ts";

const demo = demoForSuite();
const visit = browserForSuite();
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

test("on a phone, an admin closes the club and opens it again, and cannot overwrite a colleague's setting", async () => {
  const page = await visit();
  await signInAsStaff(page, demo, "admin");
  await openConsole(page, demo, "/staff/outage");
  await page.getByLabel("Close the club to players").check();
  await press(page, "Save");
  await page.getByText("The club is closed to players").waitFor();
  expect((await demo.api("GET /captcha")).body.key).toBe("club.outage");
  await press(page, "End the outage");
  await press(page.getByRole("dialog"), "End the outage");
  await page.locator(".tag", { hasText: "The club is open" }).waitFor();

  await openConsole(page, demo, "/staff/settings/rewards");
  await page.getByLabel("Days to claim a prize").fill("90");
  await demo.withSettings({ "drawings.claimDays": 120 });
  await press(page, "Save");
  await textOf(page.getByRole("alert")).toContain("Someone else changed");
  await expectAccessible(page);
  expect(demo.club.settings.drawings.claimDays).toBe(120);
});

test("in Spanish, results without headings are mapped and previewed, and a key is shown once", async () => {
  const page = await visit();
  await signInAsStaff(page, demo, "admin");
  await demo.importText("games", "game number,name,type\n305,Sample Three,draw\n");
  await demo.importText("rules", "game number,numbers,highest\n305,3,20\n");
  await openConsole(page, demo, "/staff/imports/results?lang=es");
  const buffer = Buffer.from("2026-06-29,3 8 14\n2026-06-30,1 2 11\n");
  await page.getByLabel("Elegir un archivo").setInputFiles({ name: "<b>a</b>.csv", mimeType: "text/csv", buffer });
  await page.getByLabel("Columna 1").selectOption("date");
  await page.getByLabel("Columna 2").selectOption("numbers");
  await page.getByRole("button", { name: /^Elegir\s?: Juego$/ }).click();
  await page.getByRole("dialog").getByText("Sample Three").click();
  await press(page, "Listo");
  await press(page, "Revisar el archivo");
  await textOf(page.locator(".import-preview")).toContain("2026-06-29 3, 8, 14");
  await expectAccessible(page);

  await openConsole(page, demo, "/staff/keys");
  await press(page, "Crear una clave");
  await page.getByRole("dialog").getByLabel("Nombre").fill("Tienda 7");
  await press(page.getByRole("dialog"), "Crear una clave");
  const token = await page.locator(".shown-once").innerText();
  expect((await demo.api("POST /coupon-checks", { token, body: { code: "1".repeat(20) } })).body.key).toBe(
    "coupon.unknown",
  );
  await press(page, "Ya la copié");
  await textOf(page.getByRole("row", { name: "Tienda 7" })).toContain("Activa");
});
