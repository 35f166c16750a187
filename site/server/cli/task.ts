import type { tasks } from "./tasks.ts";

type Tasks = typeof tasks;

/** A command's work as plain data, so that it can be handed to a running server. */
export type Task = { [Name in keyof Tasks]: { name: Name; options: Parameters<Tasks[Name]>[1] } }[keyof Tasks];

export interface Terminal {
  /** The file that the command was given. */
  input: AsyncIterable<Buffer>;
  /** To standard output: the command's result. Resolves when the reader is ready for more. */
  print(text: string): Promise<void>;
  /** To standard error. */
  note(text: string): Promise<void>;
}
