import { z } from "zod";
import { refuse } from "./refusal.ts";

/** The value as the schema reads it, or a refusal that names the first field at fault. */
export function validated<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues[0];
  if (issue) refuse("request.invalid", { field: z.core.toDotPath(issue.path) || undefined, detail: issue.message });
  return data as z.output<Schema>;
}
