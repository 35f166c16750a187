import { z } from "zod";
import { IMPORT_KINDS, MAX_IMPORT_BYTES, PART_BYTES } from "../rules/import-kinds.ts";
import type { CallContracts } from "./call.ts";
import { databaseInteger, idInPath, instant, listOf, paging, text } from "./fields.ts";
import { picked } from "./form-fields.ts";

export const MAX_MAPPED_COLUMNS = 500;

const mapping = z.strictObject({
  headerLine: databaseInteger.describe("Zero where the file has no header. Results find their own."),
  columns: z.array(text(40).nullable()).max(MAX_MAPPED_COLUMNS).describe("A field's key for each, or null to skip it."),
});
export type Mapping = z.output<typeof mapping>;

const choices = z.strictObject({
  gameId: picked("GET /staff/draw-games").optional().describe("Of results."),
  dates: z.enum(["mdy", "dmy"]).optional(),
  replace: z.boolean().default(false),
  sendMail: z.boolean().default(false),
  mapping: mapping.nullable().default(null).describe("Without one, the file's headings are read as the command does."),
});
export type ImportChoices = z.output<typeof choices>;

const IMPORT_STATES = [
  "uploading",
  "ready",
  "checking",
  "checked",
  "importing",
  "imported",
  "failed",
  "lapsed",
] as const;
const count = z.int().nullable();

const staffImport = z.object({
  id: z.int(),
  kind: z.enum(IMPORT_KINDS),
  fileName: z.string(),
  bytes: z.int(),
  staffName: z.string(),
  isMine: z.boolean(),
  createdAt: instant,
  state: z.enum(IMPORT_STATES),
  run: z.int().describe("How many checks and imports have been started."),
  percentRead: z.int(),
  added: count,
  updated: count,
  unchanged: count,
  choices: choices.nullable().describe("Of the latest run."),
});
export type StaffImport = z.output<typeof staffImport>;

const faults = z.array(z.object({ line: z.int().nullable(), column: z.string().nullable(), cause: z.string() }));

const report = z.object({
  faults,
  preview: z.array(z.record(z.string(), z.unknown())).describe("A check's first rows, as they would be stored."),
  skippedColumns: z.array(z.string()),
  notes: z.array(z.string()),
});
export type ImportReport = z.output<typeof report>;

const layout = z.object({
  fields: z.array(z.object({ key: z.string(), isRequired: z.boolean() })),
  rows: z.array(z.object({ line: z.int(), cells: z.array(z.string()) })),
  suggested: mapping.nullable().describe("Null where no heading is known."),
  faults,
});
export type ImportLayout = z.output<typeof layout>;

const params = z.object({ id: idInPath });
const importers = { access: "staff", roles: ["marketing", "drawings"] } as const;
const readers = { access: "staff", roles: ["marketing", "drawings", "auditor"], audit: "none" } as const;

export const importCalls = {
  "GET /staff/imports": {
    summary: "The files that staff have imported or begun to, newest first",
    ...readers,
    query: z.object({ kind: z.enum(IMPORT_KINDS).optional(), ...paging }),
    answer: listOf(staffImport),
  },
  "POST /staff/imports": {
    summary: "Begin an import. Only the caller can then send, read or run its file",
    ...importers,
    audit: { action: "add", subject: "import", keep: ["kind", "bytes"] },
    body: z.strictObject({
      kind: z.enum(IMPORT_KINDS),
      fileName: text(255).min(1),
      bytes: z.int().min(1).max(MAX_IMPORT_BYTES),
    }),
    status: 201,
    answer: z.object({ id: z.int() }),
  },
  "PUT /staff/imports/{id}/parts/{place}": {
    summary: `Send a part of the file, counted from 0. All but the last have ${PART_BYTES} bytes`,
    ...importers,
    audit: { action: "upload", subject: "import", keep: ["place"] },
    params: params.extend({ place: idInPath }),
    file: true,
    maxBodyBytes: PART_BYTES,
    refusals: ["import.noFile"],
  },
  "GET /staff/imports/{id}": { summary: "How far an import has come", ...readers, params, answer: staffImport },
  "GET /staff/imports/{id}/layout": {
    summary: "The file's first rows, and what its columns seem to hold",
    ...importers,
    audit: { action: "view", subject: "import" },
    params,
    answer: layout,
    refusals: ["import.noFile"],
  },
  "POST /staff/imports/{id}/runs": {
    summary: "Start checking the whole file, which stores nothing, or importing it",
    ...importers,
    audit: { action: "run", subject: "import", keep: ["isCheck", "replace", "sendMail", "gameId"] },
    params,
    body: choices.extend({ isCheck: z.boolean() }),
    status: 202,
    refusals: ["import.noFile", "import.running"],
  },
  "GET /staff/imports/{id}/report": {
    summary: "What the latest run found",
    ...importers,
    audit: { action: "view", subject: "import" },
    params,
    answer: report,
  },
  "DELETE /staff/imports/{id}/file": {
    summary: "Give an import up, and delete its file",
    ...importers,
    audit: { action: "cancel", subject: "import" },
    params,
    refusals: ["import.running"],
  },
} as const satisfies CallContracts;
