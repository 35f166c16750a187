import { expect, test } from "vitest";
import { browserForSuite, expectAccessible, signInByCookie } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const send = (page) => page.getByRole("button", { name: "Send", exact: true }).click();
const sendersOf = (subject) => demo.rows("select email from feedback where subject = $1", [subject]);

test("a guest is led to the first fault, keeps what they typed, and sends it", async () => {
  const page = await visit();
  await page.goto(`${demo.origin}/feedback`);
  const typed = { "First name": "Ana", "Last name": "Ruiz", Email: "ana@mail.example", Subject: "Idea" };
  for (const [label, value] of Object.entries(typed)) await page.getByLabel(label).fill(value);
  await page.getByLabel("Message").fill("m".repeat(1001));
  await send(page);
  await page.getByText("Please shorten your message to 1000 characters").waitFor();
  expect(await page.evaluate(() => document.activeElement.name)).toBe("message");

  await page.getByLabel("Message").fill("line\n".repeat(200));
  await send(page);
  await page.getByText("we will write to ana@mail.example").waitFor();
  await expectAccessible(page);
  expect(await sendersOf("Idea")).toEqual([{ email: "ana@mail.example" }]);
});

test("a player's name and address are filled in and locked", async () => {
  const [page, player] = [await visit(), await demo.player()];
  await signInByCookie(page, demo, player);
  await page.goto(`${demo.origin}/feedback`);
  const email = page.getByLabel("Email");
  expect([await email.inputValue(), await email.isEditable()]).toEqual([player.email, false]);
  await page.getByLabel("Subject").fill("Thanks");
  await page.getByLabel("Message").fill("For the points.");
  await send(page);
  await page.getByText("Your feedback has been sent").waitFor();
  expect(await sendersOf("Thanks")).toEqual([{ email: player.email }]);
});
