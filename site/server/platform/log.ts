import pino, { type Logger } from "pino";
import type { Config } from "./config.ts";

export type Log = Logger;

/** JSON lines on standard error. Log ids and route patterns; never a body, address line or header. */
export function createLog(config: Config): Log {
  return pino(
    {
      level: config.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: {
        // A database error's other members quote the row and parameters at fault.
        err: (error: Error & { code?: string }) => ({ message: error.message, code: error.code, stack: error.stack }),
      },
    },
    pino.destination(2),
  );
}
