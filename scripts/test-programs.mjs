// Finds, or installs, the programs that the tests and benchmarks run against.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { program, runtimeFolder } from "./checkout.mjs";
import { fail, fromCondaForge } from "./node-runtime.mjs";

const isRoot = process.getuid?.() === 0;
const DEBIAN_POSTGRESQL = "/usr/lib/postgresql";

function onPath(name) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

function succeeds(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { env, stdio: ["ignore", 2, 2] }).status === 0;
}

/** Only root can install Debian's package. */
function foundOrFromDebian(find, debianPackage) {
  if (!find() && isRoot && onPath("apt-get") && succeeds("apt-get", "update", "-qq")) {
    succeeds("apt-get", "install", "-y", "-qq", debianPackage);
  }
  return find();
}

/** Empty where it cannot be had, and its tests then say that they were skipped. */
function serverPath(name) {
  return foundOrFromDebian(() => onPath(name) ?? [`/usr/sbin/${name}`].find(existsSync), name) ?? "";
}

async function chromiumPath() {
  const find = () =>
    process.env.CHROMIUM_PATH || ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean);
  if (foundOrFromDebian(find, "chromium")) return find();
  if (!succeeds(program("playwright-core"), "install", "chromium"))
    fail("The tests need Chromium: install it, or set CHROMIUM_PATH.");
  return (await import("playwright-core")).chromium.executablePath();
}

/** The folder that holds initdb, postgres, psql and pgbench. */
function postgresqlFolder() {
  const debian = existsSync(DEBIAN_POSTGRESQL) ? readdirSync(DEBIAN_POSTGRESQL).sort().reverse() : [];
  const initdb =
    onPath("initdb") ?? debian.map((version) => join(DEBIAN_POSTGRESQL, version, "bin/initdb")).find(existsSync);
  if (initdb) return dirname(realpathSync(initdb));
  // PostgreSQL refuses root, and the user that it runs as instead may not be able to enter the checkout.
  const prefix = isRoot ? join(tmpdir(), "players-club-postgresql") : join(runtimeFolder, "postgresql");
  return fromCondaForge(
    "postgresql",
    prefix,
    "The tests need PostgreSQL's programs: install them, or install micromamba.",
  );
}

export async function findTestPrograms() {
  process.env.CHROMIUM_PATH = await chromiumPath();
  process.env.NGINX_PATH = serverPath("nginx");
  process.env.PGBOUNCER_PATH = serverPath("pgbouncer");
  process.env.POSTGRESQL_FOLDER = postgresqlFolder();
}
