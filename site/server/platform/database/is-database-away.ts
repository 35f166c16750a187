/** SQLSTATE classes for lost connections, exhausted resources and shutdown, and the socket errors behind them. */
const DATABASE_AWAY = /^(08|53|57P|ECONN|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN)|^Connection terminated|^timeout exceeded/;

export function isDatabaseAway(error: unknown): boolean {
  const { code, message } = error as NodeJS.ErrnoException;
  return DATABASE_AWAY.test(code ?? message);
}
