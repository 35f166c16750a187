import { Argument, type Command, InvalidArgumentError } from "commander";
import { runTask } from "./run-task.ts";

function id(typed: string): number {
  if (/^\d{1,9}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("It must be a number, as `list` shows it.");
}

function wholeNumber(typed: string): number {
  if (/^\d{1,15}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("It must be digits alone, as the mail shows it.");
}

const idArgument = (): Argument => new Argument("<id>").argParser(id);

function addPromotionCommands(promotions: Command): void {
  promotions
    .command("list")
    .description("every promotion")
    .action(() => runTask({ name: "listPromotions", options: {} }));
  promotions
    .command("add <file>")
    .description("start the promotion that a JSON file describes")
    .action((file) => runTask({ name: "savePromotion", options: {} }, file));
  promotions
    .command("change")
    .description("replace the fields that a JSON file names; terms freeze at the first entry")
    .addArgument(idArgument())
    .argument("<file>")
    .action((id, file) => runTask({ name: "savePromotion", options: { id } }, file));
}

export function addDrawingCommands(program: Command): void {
  program
    .command("verify-drawing <proof> <entries>")
    .description("recompute a drawing from its two published files, with no network or database")
    .option("--hash <hex>", "the entries hash as it was mailed at the close")
    .option("--round <number>", "the beacon's round, as mailed", wholeNumber)
    .option("--winners <number>", "the number of winners, as mailed", wholeNumber)
    .option("--line <line>", "an entrant's pseudonym,count, which the file must hold")
    .option("--sandbox", "accept a demo's own beacon in place of drand quicknet")
    .action(async (proof, entries, options) =>
      (await import("./verify-drawing.ts")).verifyDrawingFiles(proof, entries, options),
    );

  addPromotionCommands(program.command("promotions").description("promotions, whose drawings run themselves"));
  const drawings = program.command("drawings").description("drawings that have closed and have no winners yet");
  drawings
    .command("list")
    .description("each one, and the round that it waits for")
    .action(() => runTask({ name: "listDrawings", options: {} }));
  drawings
    .command("sign")
    .description("paste the round's signature, where the club cannot reach the beacon")
    .addArgument(idArgument())
    .argument("<signature>")
    .action((id, signature) => runTask({ name: "signDrawing", options: { id, signature } }));
  program
    .command("prizes")
    .description("drawings' winners, whom staff check and pay in the console")
    .command("list")
    .description("the prizes still to be claimed or paid, and what each needs")
    .action(() => runTask({ name: "listPrizes", options: {} }));
}
