import { idInPath } from "#shared/contracts/fields.ts";
import { refusalTitle } from "#shared/i18n/refusals/index.ts";
import type { ImportKind } from "#shared/rules/import-kinds.ts";
import { type PartnerScope, partnerOrigin } from "#shared/rules/partner-origin.ts";
import { actOnPlayer, heldPlayers, type StaffAction } from "../features/account/index.ts";
import { changeSettings } from "../features/club/index.ts";
import { catalogue } from "../features/games/index.ts";
import { importers } from "../features/imports/index.ts";
import { addKey, revokeKey } from "../features/keys/index.ts";
import { checkLedger } from "../features/ledger/index.ts";
import { removePartner, savePartner } from "../features/partners/index.ts";
import { recordAudit } from "../features/staff/index.ts";
import { writeBackup } from "../platform/backup/write-backup.ts";
import { type Club, claimIfEmpty } from "../platform/club.ts";
import type { DateOrder } from "../platform/csv/days.ts";
import { quoted } from "../platform/csv/faults.ts";
import { OperatorError } from "../platform/operator-error.ts";
import { Refusal } from "../platform/refusal.ts";
import { drawingCommandTasks } from "./drawing-tasks.ts";
import { identityTasks } from "./identity-tasks.ts";
import { resultTasks } from "./result-tasks.ts";
import { staffTasks } from "./staff-tasks.ts";
import type { Task, Terminal } from "./task.ts";

interface ImportOptions {
  kind: ImportKind;
  dryRun?: boolean;
  dates?: DateOrder;
  replace?: boolean;
  sendMail?: boolean;
  game?: string;
  columns?: string;
}

const figure = (count: number): string => count.toLocaleString("en-US");

function checkedOrigin(typed: string): string {
  const origin = partnerOrigin(typed);
  if (origin) return origin;
  throw new OperatorError(
    `${quoted(typed)} is not an origin such as https://shop.example: https, one host, and no path.`,
  );
}

/** A value is JSON, unless the setting takes text. */
function settingValue(current: unknown, typed: string): unknown {
  try {
    return typeof current === "string" && typed !== "null" ? typed : JSON.parse(typed);
  } catch {
    return typed;
  }
}

export const tasks = {
  ...staffTasks,
  ...resultTasks,
  ...identityTasks,
  ...drawingCommandTasks,

  async import(club: Club, { kind, dryRun, dates, ...options }: ImportOptions, terminal: Terminal): Promise<void> {
    const show = dryRun
      ? (rows: object[]) => terminal.print(rows.map((row) => JSON.stringify(row)).join("\n"))
      : undefined;
    const summary = await importers[kind].load(club, { input: terminal.input, dateOrder: dates, show, ...options });
    const { added, updated, unchanged, skippedColumns, notes = [] } = summary;
    const lines = [
      `${dryRun ? "Dry run, nothing stored. Would import" : "Imported"} ${kind}: ${figure(added)} added, ${figure(updated)} updated, ${figure(unchanged)} unchanged.`,
      ...(skippedColumns.length > 0 ? [`Skipped columns: ${skippedColumns.map(quoted).join(", ")}.`] : []),
      ...notes,
    ];
    await (dryRun ? terminal.note : terminal.print)(lines.join("\n"));
  },

  /** Prints pieces of the backup, not lines. */
  async backUp(club: Club, _options: object, terminal: Terminal): Promise<void> {
    // A mistyped DATA_DIR must not replace last night's backup with that of an empty club.
    if (!club.kind) throw new OperatorError("There is no club here to back up. Check DATA_DIR or DATABASE_URL.");
    await writeBackup(club, terminal.print);
  },

  async checkLedger(club: Club, _options: object, terminal: Terminal): Promise<void> {
    const { wallets, differences } = await checkLedger(club);
    for (const { playerId, balance, stored, recomputed } of differences) {
      await terminal.print(`Player ${playerId}: ${balance} stand at ${stored}, and the journal gives ${recomputed}.`);
    }
    if (differences.length > 0)
      throw new OperatorError(`Balances that differ from the journal: ${figure(differences.length)}.`);
    await terminal.print(`Every balance agrees with the journal. Players checked: ${figure(wallets)}.`);
  },

  async addKey(
    club: Club,
    { name, till, game }: { name: string; till?: boolean; game?: string },
    terminal: Terminal,
  ): Promise<void> {
    const onlyGameId = game === undefined ? null : (idInPath.safeParse(game).data ?? -1);
    if (onlyGameId !== null) {
      if (till) throw new OperatorError("A key is for a till or for a game. Give one of --till and --game.");
      if (!(await catalogue.get(club)).games.has(onlyGameId))
        throw new OperatorError(`There is no game numbered ${quoted(String(game))}.`);
    }
    const key = await addKey(club, name, { tillOnly: Boolean(till), onlyGameId });
    if (!key)
      throw new OperatorError(`There is already a key named ${quoted(name)}. Choose another name, or revoke that key.`);
    await terminal.note("Send this key as `Authorization: Bearer`. It is not stored, and cannot be shown again.");
    await terminal.print(key);
  },

  async revokeKey(club: Club, { name }: { name: string }, terminal: Terminal): Promise<void> {
    if (!(await revokeKey(club, { name }))) throw new OperatorError(`There is no key named ${quoted(name)}.`);
    await terminal.print(`Revoked ${quoted(name)}.`);
  },

  async addPartner(
    club: Club,
    options: { origin: string; name?: string; scopes: PartnerScope[] },
    terminal: Terminal,
  ): Promise<void> {
    const origin = checkedOrigin(options.origin);
    await savePartner(club, { origin, name: options.name ?? new URL(origin).host, scopes: options.scopes });
    await terminal.print(`${origin} may use: ${options.scopes.join(", ")}.`);
  },

  async removePartner(club: Club, options: { origin: string }, terminal: Terminal): Promise<void> {
    const origin = checkedOrigin(options.origin);
    if (!(await removePartner(club, origin))) throw new OperatorError(`${origin} is not a partner.`);
    await terminal.print(`Removed ${origin}.`);
  },

  async actOnPlayer(
    club: Club,
    { action, email }: { action: StaffAction; email: string },
    terminal: Terminal,
  ): Promise<void> {
    await actOnPlayer(club, action, email);
    const done = {
      suspend: "Suspended",
      unsuspend: "Queued a reactivation link, good for 7 days, to",
      admit: "Admitted",
    };
    await terminal.print(`${done[action]} ${email}.`);
  },

  async heldPlayers(club: Club, _options: object, terminal: Terminal): Promise<void> {
    const held = await heldPlayers(club);
    for (const player of held) await terminal.print(JSON.stringify(player));
    await terminal.note(`Registrations that wait for staff: ${figure(held.length)}.`);
  },

  showSettings(club: Club, _options: object, terminal: Terminal): Promise<void> {
    return terminal.print(JSON.stringify(club.settings, null, 2));
  },

  async setSetting(club: Club, { name, value }: { name: string; value: string }, terminal: Terminal): Promise<void> {
    const current = (): unknown =>
      name.split(".").reduce<unknown>((group, member) => Object(group)[member], club.settings);
    await changeSettings(club, { [name]: settingValue(current(), value) });
    await terminal.print(`${name} = ${JSON.stringify(current())}`);
  },
};

const SHOW_PERSONAL_DATA = ["listDocuments", "heldPlayers", "listPrizes"];

export async function perform(club: Club, task: Task, terminal: Terminal): Promise<void> {
  await tasks[task.name](club, task.options as never, terminal).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    const { field, detail } = error.facts;
    const title = refusalTitle(error.key, error.facts, "en", club.settings.timeZone);
    throw new OperatorError(detail ? [field, detail].filter(Boolean).join(": ") : title);
  });
  const onlyRead =
    task.name === "checkLedger" ||
    task.name === "listDocuments" ||
    task.name === "heldPlayers" ||
    ["listPromotions", "listDrawings", "listPrizes", "listStaff"].includes(task.name) ||
    task.name === "showSettings" ||
    (task.name === "import" && task.options.dryRun);
  // What an operator has stored is real, and the demo must not add its sample players to it.
  if (!onlyRead) await claimIfEmpty(club, "real");
  if (!onlyRead || SHOW_PERSONAL_DATA.includes(task.name)) {
    const subjectId = task.name === "import" ? `import ${task.options.kind}` : task.name;
    await recordAudit(club, club.db, {
      staffId: null,
      role: null,
      call: "command",
      action: "run",
      subject: "command",
      subjectId,
    });
  }
}
