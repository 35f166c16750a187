export interface MailMessage {
  /** The same on every try, so that a mailbox can tell a repeat. */
  id: string;
  fromName: string;
  to: string;
  replyTo?: string | undefined;
  subject: string;
  text: string;
  html: string;
  headers: Record<string, string>;
}

export interface Mailer {
  /** Rejects with `HopelessJob` if the recipient is refused for good. No error names the recipient. */
  send(message: MailMessage): Promise<void>;
  close(): void;
}
