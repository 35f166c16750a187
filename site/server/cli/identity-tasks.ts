import { addressLine } from "#shared/rules/address.ts";
import { clubDay } from "#shared/rules/club-time.ts";
import { decideDocument, listDocuments, readDocument, type Verdict } from "../features/identity/index.ts";
import type { Club } from "../platform/club.ts";
import { OperatorError } from "../platform/operator-error.ts";
import type { Terminal } from "./task.ts";

const LISTED = 100;

const notWaiting = (id: number): OperatorError =>
  new OperatorError(`No document ${id} is waiting. \`players-club identity list\` shows those that are.`);

export const identityTasks = {
  async listDocuments(club: Club, _options: object, terminal: Terminal): Promise<void> {
    const { items, total } = await listDocuments(club, { page: 0, size: LISTED });
    for (const { id, playerId, email, firstName, lastName, birthDate, homeAddress, deletedAt, namesakeIds } of items) {
      const lines = [
        `Document ${id}: ${firstName} ${lastName}, born ${birthDate}`,
        homeAddress ? addressLine(homeAddress) : "",
        `Player ${playerId}, ${email}. Deleted on ${clubDay(deletedAt, club.settings.timeZone)}.`,
        ...namesakeIds.map((other) => `Player ${other} is verified under this name and birth date.`),
      ];
      await terminal.print(lines.join("\n  "));
    }
    await terminal.print(`Documents waiting: ${total}.${total > LISTED ? ` These are the oldest ${LISTED}.` : ""}`);
  },

  /** Prints base64, which the command writes to a file as its own user. */
  async readDocument(club: Club, { id }: { id: number }, terminal: Terminal): Promise<void> {
    const image = await readDocument(club, id);
    if (!image) throw notWaiting(id);
    club.log.info({ documentId: id }, "an identity document was read by command");
    await terminal.print(image.toString("base64"));
  },

  async decideDocument(
    club: Club,
    { id, verdict }: { id: number; verdict: Verdict },
    terminal: Terminal,
  ): Promise<void> {
    const status = await decideDocument(club, id, verdict, "command");
    if (!status) throw notWaiting(id);
    if (status === "passed" || status === "failed") {
      return terminal.print(`${status === "passed" ? "Approved" : "Rejected"} document ${id}, and deleted it.`);
    }
    throw new OperatorError(
      status === "duplicate"
        ? `Not approved: another account is verified under this name and birth date. If that is a different person, add --namesake.`
        : `Not approved: the player has changed their details since sending document ${id}. It is deleted.`,
    );
  },
};
