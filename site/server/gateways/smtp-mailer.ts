import { createTransport } from "nodemailer";
import { isLoopbackHost } from "#shared/rules/partner-origin.ts";
import { HopelessJob } from "../platform/queue.ts";
import type { Mailer } from "./mailer.ts";

interface SmtpError {
  code?: string;
  command?: string;
  responseCode?: number;
  response?: string;
}

/** A server's reply may quote the recipient, so only its codes are passed on. */
function failureOf({ code, command, responseCode = 0, response = "" }: SmtpError): Error {
  const status = /^\d{3}[ -](\d\.\d+\.\d+)/.exec(response)?.[1] ?? "";
  const summary = ["SMTP", code, command, responseCode, status].filter(Boolean).join(" ");
  // RFC 3463: 5.1 and 5.2 are about the address and its mailbox. Others, such as "relaying denied", are the operator's to mend.
  const isRecipientBad = command === "RCPT TO" && /^5\.[12]\./.test(status);
  return isRecipientBad ? new HopelessJob(summary) : new Error(summary);
}

export function smtpMailer(url: string, fromAddress: string): Mailer {
  const { password, hostname } = new URL(url);
  const transport = createTransport({
    url,
    pool: true,
    requireTLS: password !== "" && !isLoopbackHost(hostname),
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 60_000,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  return {
    async send({ id, fromName, to, replyTo, ...content }) {
      await transport
        .sendMail({
          ...content,
          messageId: `<${id}@${fromAddress.split("@")[1]}>`,
          from: { name: fromName, address: fromAddress },
          to: { name: "", address: to },
          ...(replyTo && { replyTo: { name: "", address: replyTo } }),
        })
        .catch((error: SmtpError) => Promise.reject(failureOf(error)));
    },
    close: () => transport.close(),
  };
}
