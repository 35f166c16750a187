import { html } from "hono/html";
import type { ClubSettings } from "#shared/contracts/settings.ts";
import type { Language } from "#shared/i18n/language.ts";
import { mailText } from "#shared/i18n/mail.ts";
import { shellText } from "#shared/i18n/shell.ts";

/** A message's own words, as plain text. The club's frame is added when it is sent. */
export interface Letter {
  subject: string;
  paragraphs: string[];
  /** A button, to a path of this site. */
  action?: { label: string; path: string };
  /** Small print under the button. */
  note?: string;
  replyTo?: string;
}

export interface Addressee {
  email: string;
  language: Language;
  /** For the greeting. Left out where a stranger may have typed it. */
  firstName?: string;
}

interface Frame {
  settings: ClubSettings;
  origin: string;
  /** Marketing mail has one. */
  unsubscribeUrl: string | null;
}

const INK = "#2b1b14";
const MUTED = "#62564f";

/** Tables and inline styles, and a name in place of the logo: mail programs drop style sheets and SVG. */
export function renderLetter(
  { subject, paragraphs, action, note }: Letter,
  { language, firstName }: Addressee,
  { settings, origin, unsubscribeUrl }: Frame,
): { fromName: string; text: string; html: string } {
  const [words, shell] = [mailText[language], shellText[language]];
  const { primary, accent } = settings.colours;
  const fromName = `${settings.name} ${shell.clubName}`;
  const body = [...(firstName ? [words.greeting(firstName)] : []), ...paragraphs];
  const url = action && origin + action.path;
  const footer = [
    unsubscribeUrl ? words.whyMarketing(fromName) : words.sentBy(fromName),
    `${shell.ageNotice(settings.minimumAge)} ${shell.helpline(settings.helpline)}`,
  ];
  const unsubscribe = unsubscribeUrl && `${words.unsubscribe}: ${unsubscribeUrl}`;
  const text = [...body, action && `${action.label}:\n${url}`, note, "--", ...footer, unsubscribe].filter(Boolean);

  const small = `margin:12px 0 0;font-size:14px;color:${MUTED}`;
  const page = html`<!doctype html>
<html lang="${language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${subject}</title></head>
<body style="margin:0;padding:24px 12px;background:#fdf8ef;color:${INK};font:17px/1.5 'Segoe UI',Helvetica,Arial,sans-serif">
<table role="presentation" align="center" width="100%" cellpadding="0" cellspacing="0" style="max-width:560px;table-layout:fixed;overflow-wrap:break-word">
  <tr><td style="padding:20px 28px;border-bottom:5px solid ${accent};border-radius:16px 16px 0 0;background:${primary};color:#fff">
    <b style="font-size:22px">${settings.name}</b><br>
    <span style="font-size:12px;font-weight:700;letter-spacing:.1em;text-transform:uppercase">${shell.clubName}</span>
  </td></tr>
  <tr><td style="padding:28px;border-radius:0 0 16px 16px;background:#fff">
    <h1 style="margin:0;font-size:25px;line-height:1.2">${subject}</h1>
    ${body.map((paragraph) => html`<p style="margin:16px 0 0;white-space:pre-line">${paragraph}</p>`)}
    ${action && html`<p style="margin:24px 0"><a href="${url}" style="display:inline-block;padding:13px 26px;border-radius:12px;background:${primary};color:#fff;font-weight:700;text-decoration:none">${action.label}</a></p>`}
    ${note && html`<p style="${small}">${note}</p>`}
    ${action && html`<p style="${small}">${words.orCopy}<br><span style="word-break:break-all">${url}</span></p>`}
  </td></tr>
  <tr><td style="padding:8px 28px;text-align:center">
    ${footer.map((line) => html`<p style="${small}">${line}</p>`)}
    ${unsubscribeUrl && html`<p style="${small}"><a href="${unsubscribeUrl}" style="color:${MUTED}">${words.unsubscribe}</a></p>`}
  </td></tr>
</table>
</body>
</html>`;
  return { fromName, text: `${text.join("\n\n")}\n`, html: page.toString() };
}
