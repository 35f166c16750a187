import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { root } from "../support/command.ts";

/** The compiler fails on each `@ts-expect-error` whose line is right after all. */
const PARTNERS_CODE = `
import type { CustomElement, FunctionDeclaration, Package } from "custom-elements-manifest/schema";
import { defineElements } from "players-club/elements";
import { QuickDraw, TicketEntry } from "players-club/react";
import { Prerender } from "players-club/react/server";

defineElements("https://club.example");
const board = document.createElement("players-club-quick-draw");
board.pastDraws = 3;
// @ts-expect-error
board.layout = "wide";
document.addEventListener("players-club-result", ({ detail }) => detail.numbers.map(Math.abs));

export const app = (
  <Prerender club="https://club.example" origin="https://shop.example">
    <QuickDraw game={700} theme="dark" className="board" ref={(element) => void element?.game.toFixed()} />
    <TicketEntry style={{ "--players-club-primary": "red" }} onTicketEntered={({ detail }) => detail.points.toFixed()} />
    {/* @ts-expect-error */}
    <TicketEntry lang="fr" />
    {/* @ts-expect-error */}
    <TicketEntry onError={({ detail }) => detail.points} />
  </Prerender>
);
export const manifest: Package & { modules: { declarations: (CustomElement | FunctionDeclaration)[] }[] } = MANIFEST;
`;

test("the package's types accept a partner's right code and refuse wrong, and its manifest fits the schema", async () => {
  const { default: manifest } = await import("players-club/custom-elements.json", { with: { type: "json" } });
  // Inside the checkout, where the package's own name resolves.
  const folder = join(root, ".runtime/partner-types");
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, "app.tsx"),
    PARTNERS_CODE.replace("MANIFEST", () => JSON.stringify(manifest)),
  );
  const compilerOptions = { strict: true, noEmit: true, jsx: "react-jsx", module: "preserve", types: [] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const { stdout } = await promisify(execFile)(join(root, "node_modules/.bin/tsc"), ["-p", folder]).catch(
    (error) => error,
  );
  expect(stdout).toBe("");
});
