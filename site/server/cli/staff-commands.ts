import { type Command, Option } from "commander";
import { LANGUAGES } from "#shared/i18n/language.ts";
import { STAFF_ROLES } from "#shared/rules/staff-roles.ts";
import { runTask } from "./run-task.ts";

export function addStaffCommands(program: Command): void {
  const staff = program.command("staff").description("accounts for the staff console");
  staff
    .command("add <email>")
    .description("make an account, and print the link at which its owner sets up sign-in")
    .addOption(new Option("--role <role>").choices(STAFF_ROLES).makeOptionMandatory())
    .addOption(new Option("--language <language>", "of mail to them").choices(LANGUAGES).default("en"))
    .action((email, options) => runTask({ name: "addStaff", options: { email, ...options } }));
  staff
    .command("reset <email>")
    .description("void an account's password, authenticator and sign-ins, and print a new link")
    .action((email) => runTask({ name: "resetStaff", options: { email } }));
  staff
    .command("disable <email>")
    .description("close an account, and end its sign-ins")
    .action((email) => runTask({ name: "disableStaff", options: { email } }));
  staff
    .command("list")
    .description("print the accounts, one JSON object a line")
    .action(() => runTask({ name: "listStaff", options: {} }));
}
