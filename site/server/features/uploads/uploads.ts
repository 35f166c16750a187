import type { Generated } from "kysely";
import type { Db } from "#server/platform/database/tables.ts";
import type { CleanImage } from "./clean-image.ts";

interface NewUpload extends CleanImage {
  playerId: number;
  /** What it was sent for, such as `activity:12`. */
  purpose: string;
  title: string;
  uploadedAt: Date;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    uploads: NewUpload & { id: Generated<string>; reviewedAt: Date | null };
  }
}

/** Returns its id. Its owner can then see it at `GET /me/uploads/{id}`. */
export async function storeUpload(db: Db, upload: NewUpload): Promise<string> {
  return (await db.insertInto("uploads").values(upload).returning("id").executeTakeFirstOrThrow()).id;
}
