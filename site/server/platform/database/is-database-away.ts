/** SQLSTATE classes for lost connections, exhausted resources and shutdown, and the socket errors behind them. */
const CODES = /^(08|53|57P|ECONN|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN)/;
/** node-postgres gives its own no code. The last is what a transaction meets when it goes on, or rolls back, after the loss. */
const MESSAGES = /^Connection terminated|^timeout (exceeded|expired)|is not queryable$/;

export function isDatabaseAway(error: unknown): boolean {
  const { code, message } = error as NodeJS.ErrnoException;
  return code ? CODES.test(code) : MESSAGES.test(message);
}
