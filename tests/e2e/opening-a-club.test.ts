import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { browserForSuite, DESKTOP, expectAccessible, fillSignIn, fillTicket, textOf } from "../support/browser.ts";
import { playersClub, startProcess } from "../support/command.ts";
import { emptyDatabase } from "../support/databases.ts";
import { samplePhoto } from "../support/identity.ts";
import { GOOD_PASSWORD } from "../support/joining.ts";
import { LAS_VEGAS, locatedAt } from "../support/location.ts";
import { linkIn, startSmtp } from "../support/smtp.ts";
import { codeFor } from "../support/staff.ts";

const ADMIN = "ada@sagebrush.example";
const PLAYER = { email: "noor@player.example", password: GOOD_PASSWORD };
const HOME = { "Home address": "1 Sample Way", City: "Las Vegas", "ZIP code": "89101", "Mobile phone": "702 555 0142" };
const TICKETS = "Printer's file\nGM;Serial;PIN;Price\n88;0088000123001;042;5,00\n88;0088000123002;907;5,00\n";

const visit = browserForSuite();
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("main").getByRole("link", { name, exact: true }).click();
const field = (scope, label) => scope.getByLabel(label, { exact: true });

async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

async function publish(page) {
  await field(page, "State").selectOption("Published");
  await press(page, "Save");
  await page.getByRole("link", { name: "Duplicate" }).waitFor();
}

async function acceptInvitation(page, link) {
  await page.goto(link);
  const secret = (await page.locator(".authenticator code").innerText()).replaceAll(" ", "");
  await fill(page, { Name: "Ada", Password: "Tall-cactus-41", Code: codeFor({ secret }, 0) });
  await press(page, "Finish and sign in");
  await press(page, "I have saved them");
}

async function brandAndPlace(page) {
  await follow(page, "Edit the brand");
  await fill(page, { "Lottery's name": "Sagebrush Lottery", "Main color": "#ffe066" });
  const create = { width: 64, height: 64, channels: 3, background: "#1d4e89" };
  const buffer = await sharp({ create }).png().toBuffer();
  await page.getByLabel("Upload a picture: Logo").setInputFiles({ name: "logo.png", mimeType: "image/png", buffer });
  await page.locator(".picture-frame img[src$=webp]").waitFor();
  await press(page, "Save");
  await page.getByText("Is too light for the white text").waitFor();
  await expectAccessible(page);
  await fill(page, { "Main color": "#1d4e89" });
  await press(page, "Save");

  await follow(page, "Edit the region");
  await fill(page, { "State or region": "Nevada" });
  await field(page, "Time zone").selectOption("America/Los Angeles");
  await press(page, "Save");
}

async function importTickets(page) {
  await follow(page, "Import a file");
  const choose = (content) =>
    page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "tickets.csv", mimeType: "text/csv", buffer: Buffer.from(content) });
  async function mapAndCheck() {
    await field(page, "GM").selectOption("game");
    await field(page, "Serial").selectOption("code");
    await field(page, "PIN").selectOption("validationCode");
    await press(page, "Check the file");
  }
  await choose(`${TICKETS}89;0089000123003;115;5,00\n`);
  await mapAndCheck();
  await textOf(page.getByRole("row").nth(1)).toBe("5 GM The club has no game 89. Add the game first.");
  await field(page, "GM").waitFor();
  await expectAccessible(page);

  await follow(page, "Upload another file");
  await choose(TICKETS);
  await mapAndCheck();
  await textOf(page.getByRole("row").nth(1)).toContain("0088000123001 042 $5");
  await expectAccessible(page);
  await press(page, "Import");
  await textOf(page.locator(".stats")).toBe("Added 2 Updated 0 Already stored 0");
}

async function join(page, origin, smtp) {
  await page.goto(origin);
  await textOf(page.getByRole("banner")).toContain("Sagebrush Lottery");
  await page.goto(`${origin}/register`);
  await fill(page, { "First name": "Noor", "Last name": "Sample", "Date of birth": "1990-04-12", Email: PLAYER.email });
  await fill(page, { Password: PLAYER.password, "Confirm password": PLAYER.password });
  await page.getByLabel("I accept").check();
  await press(page, "Next");
  await press(page, "Skip & Register");
  const activation = await smtp.waitFor(PLAYER.email, /Activate/);
  expect(activation.from.value[0].name).toContain("Sagebrush Lottery");
  await page.goto(linkIn(activation));
  await follow(page, "Sign in");
  await page.waitForURL(/login/);
  await fillSignIn(page, PLAYER);
  await page.waitForURL(`${origin}/`);
}

test("with only `staff add` and the console, an empty club is opened, and its first player redeems a reward", async () => {
  const smtp = await startSmtp();
  const env = { ...(await emptyDatabase("PostgreSQL")), SMTP_URL: smtp.url };
  const club = await startProcess("serve", env);
  onTestFinished(() => club.stop().then(smtp.stop));
  const added = await playersClub(["staff", "add", ADMIN, "--role", "admin"], { ...env, PORT: club.port });

  const staff = await visit({ viewport: DESKTOP });
  const expectStepsDone = (count) => staff.getByText(`${count} of 8 steps done`).waitFor();
  async function backToChecklist(stepsDone) {
    await staff.getByRole("navigation").getByRole("link", { name: "Overview" }).click();
    await expectStepsDone(stepsDone);
  }
  await acceptInvitation(staff, added.stdout.trim());
  await expectStepsDone(0);
  await brandAndPlace(staff);
  await expectStepsDone(2);

  smtp.refusals.set(ADMIN, [550, "5.7.1 Relaying denied"]);
  await press(staff, "Send me a test");
  await textOf(staff.getByRole("alert")).toContain("550 5.7.1");
  smtp.refusals.clear();
  await press(staff, "Send me a test");
  await smtp.waitFor(ADMIN, /can send mail/);
  await expectStepsDone(3);

  for (const [place, name] of ["terms_conditions", "privacy"].entries()) {
    await follow(staff, "Write the page");
    expect(await staff.locator("select[name=name]").inputValue()).toBe(name);
    await fill(staff, { "Text, English": "Sample wording.", Version: "1" });
    await publish(staff);
    await backToChecklist(3 + place);
  }

  await follow(staff, "Add a game");
  await fill(staff, { "Game number": "88", "Name, English": "Silver Strike", Price: "5" });
  await publish(staff);
  await backToChecklist(5);
  await importTickets(staff);
  await backToChecklist(6);

  await follow(staff, "Add a promotion");
  await staff.getByLabel("Name, English").first().fill("Silver Second Chance");
  await staff.getByLabel("Name, English").last().fill("Cash");
  await fill(staff, {
    "Description, English": "Every week.",
    "Official rules, English": "Sample rules.",
    Value: "500",
  });
  await fill(staff, { "Entries for each dollar": "1" });
  await staff.getByRole("button", { name: /^Choose\s?: Games$/ }).click();
  await staff.getByRole("dialog").getByLabel("Silver Strike").check();
  await press(staff, "Done");
  await staff.locator("[name='schedule.startsOn']").fill(new Date(Date.now() - 86_400_000).toISOString().slice(0, 10));
  await field(staff, "Drawings").selectOption("Every week");
  await publish(staff);
  await backToChecklist(7);

  await follow(staff, "Add a reward");
  await field(staff, "Type").selectOption("Coupon");
  await fill(staff, { "Title, English": "Free $1 ticket", "Summary, English": "At any retailer.", Cost: "40" });
  await publish(staff);
  await staff.goto(`${club.origin}/staff/setup`);
  await staff.getByText("The club is ready for players.").waitFor();

  const player = await visit(locatedAt(LAS_VEGAS));
  await join(player, club.origin, smtp);
  await player.goto(`${club.origin}/ticket-entry`);
  await fillTicket(player, { code: "0088000123001", validationCode: "042" });
  await press(player, "Enter ticket");
  await textOf(player.getByRole("dialog")).toMatch(/You earned 50 points.*5 entries in Silver Second Chance/);

  await player.goto(`${club.origin}/rewards`);
  await player.getByRole("tab", { name: "Coupons" }).click();
  await player.getByRole("link", { name: "Free $1 ticket" }).click();
  await player.waitForURL(/reward.*\/\d+/);
  const rewardUrl = player.url();
  await press(player, "Redeem");
  const details = player.getByRole("dialog");
  for (const [label, value] of Object.entries(HOME)) await details.getByLabel(label).first().fill(value);
  await details.locator("select[name=state]").selectOption("NV");
  await press(details, "Continue");
  await player
    .locator("[type=file]")
    .setInputFiles({ name: "id.jpg", mimeType: "image/jpeg", buffer: await samplePhoto() });
  await press(player, "Send photo");
  await player.getByRole("heading", { name: "We are reviewing your ID" }).waitFor();

  await staff.goto(`${club.origin}/staff/queues/documents`);
  await press(staff, "Approve");
  await press(staff.getByRole("dialog"), "Approve");
  await smtp.waitFor(PLAYER.email, /verified/i);

  await player.goto(rewardUrl);
  await press(player, "Redeem");
  await press(player, "Confirm");
  await player.getByRole("img", { name: /^Barcode/ }).waitFor();
  await textOf(player.locator("players-club-points-strip").getByRole("status")).toContain("10 points");
  expect(await playersClub(["check-ledger"], env)).toMatchObject({ status: 0 });
}, 120_000);
