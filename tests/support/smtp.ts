import { once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { freePort } from "./ports.ts";

/** A real SMTP server on loopback. It can be stopped and started again, and can refuse a recipient with a given reply. */
export async function startSmtp() {
  const port = await freePort();
  const received = [];
  const refusals = new Map();
  let server;

  async function start() {
    server = new SMTPServer({
      disabledCommands: ["STARTTLS", "AUTH"],
      disableReverseLookup: true,
      closeTimeout: 1,
      onRcptTo({ address }, _session, done) {
        const [responseCode, message] = refusals.get(address) ?? [];
        done(responseCode && Object.assign(new Error(message), { responseCode }));
      },
      onData(stream, { envelope }, done) {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        // A message that was cut off has not been received.
        simpleParser(stream).then((mail) => {
          received.push({ ...mail, recipients });
          done();
        }, done);
      },
    });
    // A client that is being stopped may drop its connection.
    server.on("error", () => {});
    await once(server.listen(port, "127.0.0.1"), "listening");
  }
  await start();

  const mailTo = (address) => received.filter(({ recipients }) => recipients.includes(address));
  return {
    url: `smtp://127.0.0.1:${port}`,
    received,
    refusals,
    mailTo,
    /** Waits for the latest message to this address whose subject matches. */
    async waitFor(address, subject = /./) {
      for (const deadline = Date.now() + 20_000; Date.now() < deadline; ) {
        const mail = mailTo(address).findLast((each) => subject.test(each.subject));
        if (mail) return mail;
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      throw new Error(`No mail matching ${subject} reached ${address}.`);
    },
    start,
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}

/** The first link in a message's text. */
export const linkIn = (mail) => /https?:\/\/\S+/.exec(mail.text)[0];
export const keyIn = (mail) => new URL(linkIn(mail)).searchParams.get("key");
