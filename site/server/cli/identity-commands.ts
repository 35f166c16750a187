import { writeFile } from "node:fs/promises";
import { type Command, InvalidArgumentError, Option } from "commander";
import { REJECTION_REASONS } from "#shared/rules/identity.ts";
import { OperatorError } from "../platform/operator-error.ts";
import { runTask } from "./run-task.ts";

function documentId(typed: string): number {
  if (/^\d{1,15}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("It must be a number from `identity list`.");
}

async function saveDocument(id: number, file: string): Promise<void> {
  let base64 = "";
  await runTask({ name: "readDocument", options: { id } }, undefined, async (text) => {
    base64 = text;
  });
  await writeFile(file, base64, { encoding: "base64", flag: "wx", mode: 0o600 }).catch(({ code, message }) => {
    throw new OperatorError(`Cannot write ${file}: ${code === "EEXIST" ? "it already exists" : message}.`);
  });
  console.log(`Saved ${file}, a WebP picture. Delete it when you have decided.`);
}

export function addIdentityCommands(program: Command): void {
  const identity = program.command("identity").description("review the identity documents that players have sent");
  identity
    .command("list")
    .description("the documents that are waiting, with the details to compare")
    .action(() => runTask({ name: "listDocuments", options: {} }));
  identity
    .command("save")
    .description("write a document's picture to a new file")
    .argument("<id>", "", documentId)
    .argument("<file>", "such as document.webp")
    .action(saveDocument);
  identity
    .command("approve")
    .description("verify the player, and delete the document")
    .argument("<id>", "", documentId)
    .option("--namesake", "this is not the person of the same name and birth date who is already verified")
    .action((id, { namesake }) =>
      runTask({ name: "decideDocument", options: { id, verdict: { status: "passed", isNamesake: namesake } } }),
    );
  identity
    .command("reject")
    .description("tell the player why not, and delete the document")
    .argument("<id>", "", documentId)
    .addOption(new Option("--reason <reason>").choices(REJECTION_REASONS).makeOptionMandatory())
    .action((id, { reason }) =>
      runTask({ name: "decideDocument", options: { id, verdict: { status: "failed", reason } } }),
    );
}
