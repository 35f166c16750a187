import { Argument, Command, Option } from "commander";
import { IMPORT_KINDS } from "#shared/rules/import-kinds.ts";
import { DEFAULT_PARTNER_SCOPES, PARTNER_SCOPES } from "#shared/rules/partner-origin.ts";
import { DATE_ORDERS } from "../platform/csv/days.ts";
import { manifest } from "../platform/package-files.ts";
import { addBackupCommands } from "./backup-commands.ts";
import { addDrawingCommands } from "./drawing-commands.ts";
import { addIdentityCommands } from "./identity-commands.ts";
import { runTask } from "./run-task.ts";
import { addStaffCommands } from "./staff-commands.ts";

export const program = new Command("players-club")
  .description("A state lottery's loyalty club.")
  .version(manifest.version);

program
  .command("demo")
  .description("run the sample club, with its sandbox, on this machine only")
  .action(async () => (await import("./run-server.ts")).runDemo());

program
  .command("serve")
  .description("run a real club")
  .action(async () => (await import("./run-server.ts")).runClub());

program
  .command("import")
  .description("load a CSV file, or a region in GeoJSON: all of it or none, and safe to repeat")
  .addArgument(new Argument("<kind>").choices(IMPORT_KINDS))
  .argument("<file>")
  .option("--dry-run", "store nothing, and print each row as read")
  .addOption(new Option("--dates <order>", "how to read a date such as 01/02/2027").choices(DATE_ORDERS))
  .option("--send-mail", "players: mail each new, active member a link at which to set a password")
  .option("--game <id>", "results: the game that they belong to")
  .option("--columns <list>", "results: what each column holds, where no header says so")
  .option("--replace", "tickets: correct stored ones that no player has entered; codes: change stored ones")
  .action((kind, file, options) => runTask({ name: "import", options: { kind, ...options } }, file));

program
  .command("check-ledger")
  .description("recompute every balance from the journal")
  .action(() => runTask({ name: "checkLedger", options: {} }));

addBackupCommands(program);

const results = program.command("results").description("draw games' rules, hours and results");
results
  .command("setup <game> [changes]")
  .description("print a game's number rules, schedule and layout, or change them with JSON")
  .action((game, changes) => runTask({ name: "setUpDraws", options: { game, changes } }));
results
  .command("correct <game> <draw> <numbers...>")
  .description("replace a draw's numbers, on open screens too; name the draw by its number or date")
  .option("--bonus <number>", "the bonus ball, if that was wrong")
  .requiredOption("--reason <text>", "kept with the old numbers")
  .action((game, draw, numbers, options) =>
    runTask({ name: "correctResult", options: { game, draw, numbers, ...options } }),
  );

addStaffCommands(program);
addIdentityCommands(program);
addDrawingCommands(program);

const key = program.command("key").description("keys for the lottery's feeds and retailers' tills");
key
  .command("add <name>")
  .description("make a key, and print it once")
  .option("--till", "for a shop: it can check and spend coupons, and nothing else")
  .option("--game <id>", "for one game's feed: it can post that game's results and jackpots, and nothing else")
  .action((name, { till, game }) => runTask({ name: "addKey", options: { name, till, game } }));
key
  .command("revoke <name>")
  .description("stop a key from working")
  .action((name) => runTask({ name: "revokeKey", options: { name } }));

const partner = program.command("partner").description("sites that may embed the widgets");
partner
  .command("add <origin>")
  .description("register an origin, or change it")
  .option("--name <name>", "what players see when it asks for permission (default: its host)")
  .addOption(new Option("--scopes <scopes...>").choices(PARTNER_SCOPES).default(DEFAULT_PARTNER_SCOPES))
  .action((origin, options) => runTask({ name: "addPartner", options: { origin, ...options } }));
partner
  .command("remove <origin>")
  .description("end its access, and its players' tokens")
  .action((origin) => runTask({ name: "removePartner", options: { origin } }));

const player = program.command("player").description("act on one player's account");
for (const [action, description] of [
  ["suspend", "sign a player out, and keep them out"],
  ["unsuspend", "mail a suspended player the link that reopens their account"],
  ["admit", "let in a registration that matched an exclusion"],
] as const) {
  player
    .command(`${action} <email>`)
    .description(description)
    .action((email) => runTask({ name: "actOnPlayer", options: { action, email } }));
}
player
  .command("held")
  .description("print the registrations that wait for staff, one JSON object a line")
  .action(() => runTask({ name: "heldPlayers", options: {} }));

const settings = program.command("settings").description("the club's settings and flags");
settings
  .command("show")
  .description("print every setting as JSON")
  .action(() => runTask({ name: "showSettings", options: {} }));
settings
  .command("set <name> <value>")
  .description("change one setting, such as tickets.perDay or flags.QUICKCARD_V1")
  .action((name, value) => runTask({ name: "setSetting", options: { name, value } }));
