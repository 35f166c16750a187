import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { freePort } from "./ports.ts";

const NOBODY = 65_534;
/** Servers refuse to run as root. */
export const unprivileged = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

export const postgresqlProgram = (name) => join(process.env.POSTGRESQL_FOLDER, name);

/** A server of our own, with PostgreSQL's default durability. */
export async function startPostgresql(settings = []) {
  const folder = mkdtempSync(join(tmpdir(), "players-club-pg-"));
  if (unprivileged.uid) chownSync(folder, NOBODY, NOBODY);
  const run = (name, ...args) =>
    execFileSync(postgresqlProgram(name), ["-D", join(folder, "data"), ...args], { ...unprivileged, cwd: folder });

  const port = await freePort();
  const options = [
    `port=${port}`,
    "listen_addresses=127.0.0.1",
    `unix_socket_directories=${folder}`,
    "max_connections=200",
    ...settings,
  ];
  run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync");
  const flags = options.map((option) => `-c ${option}`).join(" ");
  const start = () => run("pg_ctl", "start", "--wait", "--log", join(folder, "log"), "-o", flags);
  /** With no checkpoint, so the next start recovers as from a crash. */
  const crash = () => run("pg_ctl", "stop", "--mode=immediate");
  start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}`,
    start,
    crash,
    stop() {
      crash();
      rmSync(folder, { recursive: true });
    },
  };
}

export async function queryOnce(url, text, values = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** Returns the new database's URL. */
export async function createDatabase(serverUrl, template = "template0") {
  const name = `club_${randomUUID().slice(0, 8)}`;
  await queryOnce(`${serverUrl}/postgres`, `create database ${name} template ${template}`);
  return `${serverUrl}/${name}`;
}
