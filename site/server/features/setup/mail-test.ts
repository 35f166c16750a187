import type { Club } from "#server/platform/club.ts";
import type { Hash } from "#server/platform/secrets.ts";
import { setupText } from "#shared/i18n/staff/setup.ts";
import { type Addressee, requireMail, sendNow } from "../mail/index.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    testedMailServers: { hash: Hash };
  }
}

/** Another server, password or sender needs a test of its own. */
const mailServer = ({ keyedHash, config }: Club): Hash =>
  keyedHash("mail server", `${config.smtpUrl} ${config.mailFrom}`);

export async function isMailTested(club: Club): Promise<boolean> {
  const tested = club.db.selectFrom("testedMailServers").selectAll().where("hash", "=", mailServer(club));
  return Boolean(await tested.executeTakeFirst());
}

/** Null if the mail server took the message, and otherwise what went wrong. */
export async function testMail(club: Club, to: Addressee): Promise<string | null> {
  requireMail(club);
  const { subject, body, open } = setupText[to.language].letter;
  const letter = { subject, paragraphs: [body], action: { label: open, path: "/staff/setup" } };
  const failure = await sendNow(club, to, letter).then(
    () => null,
    (error: Error) => error.message,
  );
  const tested = club.db.insertInto("testedMailServers").values({ hash: mailServer(club) });
  if (failure === null) await tested.onConflict((conflict) => conflict.doNothing()).execute();
  else await club.db.deleteFrom("testedMailServers").where("hash", "=", mailServer(club)).execute();
  return failure;
}
