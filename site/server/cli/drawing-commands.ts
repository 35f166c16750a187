import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { PAYMENT_CHECKS } from "#shared/rules/prize-claims.ts";
import { runTask } from "./run-task.ts";

function id(typed: string): number {
  if (/^\d{1,9}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("It must be a number, as `list` shows it.");
}

function wholeNumber(typed: string): number {
  if (/^\d{1,15}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("It must be digits alone, as the mail shows it.");
}

function words(typed: string): string {
  const tidy = typed.trim().replace(/\s+/g, " ");
  if (tidy && tidy.length <= 500) return tidy;
  throw new InvalidArgumentError("It must have 1 to 500 characters.");
}

const by = (): Option =>
  new Option("--by <email>", "the member of staff who does this")
    .argParser((typed) => words(typed).toLowerCase())
    .makeOptionMandatory();
const reason = (): Option =>
  new Option("--reason <text>", "the player is told this").argParser(words).makeOptionMandatory();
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

function addPrizeCommands(prizes: Command): void {
  prizes
    .command("list")
    .description("the prizes still to be claimed or paid, and what each needs")
    .action(() => runTask({ name: "listPrizes", options: {} }));
  prizes
    .command("check")
    .description("record a check that the winner has passed")
    .addArgument(idArgument())
    .addArgument(new Argument("<check>").choices(PAYMENT_CHECKS))
    .addOption(by())
    .option("--note <text>", "such as a form's reference, or the debt withheld", words)
    .action((id, check, options) => runTask({ name: "checkPrize", options: { id, check, ...options } }));
  prizes
    .command("pay")
    .description("approve a payment; the last approval needed marks it as paid")
    .addArgument(idArgument())
    .addOption(by())
    .action((id, options) => runTask({ name: "payPrize", options: { id, ...options } }));
  prizes
    .command("disqualify")
    .description("pass a prize to the next alternate")
    .addArgument(idArgument())
    .addOption(by())
    .addOption(reason())
    .action((id, options) => runTask({ name: "disqualifyWinner", options: { id, ...options } }));
  prizes
    .command("ineligible <email>")
    .description("mark a player as unable to win from now on")
    .addOption(by())
    .addOption(reason())
    .action((email, { by, reason }) =>
      runTask({ name: "markPlayer", options: { email, mark: { markedBy: by, reason } } }),
    );
  prizes
    .command("eligible <email>")
    .description("lift that mark")
    .action((email) => runTask({ name: "markPlayer", options: { email, mark: null } }));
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
  addPrizeCommands(program.command("prizes").description("drawings' winners: checks, payment and disqualification"));
}
