#!/usr/bin/env node
import { homedir } from "node:os";
import { join } from "node:path";
import { ensureNode } from "./node-runtime.mjs";

await ensureNode(join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "players-club"));
await import("../dist/server/main.js");
