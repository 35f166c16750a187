import { expect, test } from "vitest";
import { ARCADE_GAMES } from "#shared/rules/arcade/index.ts";
import { browserForSuite, pressInGame, signInByCookie, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { locatedAt, PHOENIX } from "../support/location.ts";
import { revealPlay, shownTokens, tokensOf } from "../support/lounge.ts";
import { buyBundle, convertPoints } from "../support/store.ts";
import { enterBothWays } from "../support/sweepstakes.ts";

const demo = demoForSuite();
const visit = browserForSuite();

test("a player claims the bonus, plays all six games, converts, buys, and enters a sweepstakes both ways", async () => {
  const player = await demo.player({ points: 100, tokens: 70, verified: true });
  const page = await visit(locatedAt(PHOENIX));
  const press = (role, name) => page.getByRole(role, { name, exact: true }).click();
  await signInByCookie(page, demo, player);
  await page.goto(demo.origin);
  await press("link", "Enter the lounge");
  await press("button", "Skip tour");
  await press("button", "Claim");
  await shownTokens(page).toBe("120");

  let tokens = 120;
  for (const { name } of ARCADE_GAMES) {
    await press("link", name.en);
    await page.getByRole("heading", { name: name.en, level: 1 }).waitFor();
    await press("button", "Play for 20 tokens");
    await revealPlay(page);
    const [{ prize }] = (await demo.api("GET /me/reveals", player)).body.items;
    const result = prize ? `You won ${prize.toLocaleString("en-US")} tokens!` : "No prize this time.";
    await page.frameLocator("iframe").getByText(result).waitFor();
    await pressInGame(page, "Done");
    tokens += prize - 20;
    await shownTokens(page).toBe(tokens.toLocaleString("en-US"));
  }

  await press("link", "Buy tokens");
  await convertPoints(page);
  await buyBundle(page);

  const [sweepstakes] = (await demo.api("GET /sweepstakes")).body.items;
  await page.goto(`${demo.origin}/lucky-lounge`);
  await press("link", sweepstakes.title.en);
  await enterBothWays(page, demo, player);

  await page.goto(`${demo.origin}/lucky-lounge`);
  await page.getByText("Your entries: 3").waitFor();
  expect(await demo.balances(player)).toMatchObject({ points: 0, tokens: tokens + 10 + 5000 - 2 * sweepstakes.cost });
  await shownTokens(page).toBe(await tokensOf(demo, player));
  await press("link", "History");
  await textOf(page.locator("td:nth-child(2)")).toMatch(
    /^Sweepstakes entries: .* Free entry Sweepstakes entries: .* 2 entries Tokens purchase \$5, order \S+ Points to tokens (.*Gameplay: ){6}.* Daily free tokens/,
  );
}, 90_000);
