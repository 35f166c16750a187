import fs from "node:fs";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { syncPath } from "./sync-path.ts";

interface EmscriptenNodeFs {
  realPath(node: unknown): string;
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
}

/** PGlite's file system accepts `fsync` and does nothing, so a power cut would lose commits. */
export class SyncedFileSystem extends NodeFS {
  override async init(...args: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const result = await super.init(...args);
    result.emscriptenOpts.preRun?.push((module) => {
      const { NODEFS } = module as unknown as { NODEFS: EmscriptenNodeFs };
      NODEFS.stream_ops.fsync = (stream) => {
        // Emscripten keeps no descriptor for an open folder.
        if (stream.nfd === undefined) syncPath(NODEFS.realPath(stream.node));
        else fs.fsyncSync(stream.nfd);
        return 0;
      };
    });
    return result;
  }
}
