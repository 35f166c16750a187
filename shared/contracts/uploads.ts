import { z } from "zod";
import type { CallContracts } from "./call.ts";

/** Of any call that takes an image. */
export const IMAGE_REFUSALS = ["upload.notImage", "upload.tooDetailed"] as const;

export const uploadCalls = {
  "GET /me/uploads/{id}": {
    summary: "An image that the player uploaded, as the club keeps it",
    access: "player",
    params: z.object({ id: z.uuid() }),
    mediaType: "image/webp",
  },
} as const satisfies CallContracts;
