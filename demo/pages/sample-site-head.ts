import { html } from "hono/html";

/** The script tag is all that another site needs of the club. */
export function sampleSiteHead(
  clubOrigin: string,
  title: string,
  icon: string,
  styles: string,
): ReturnType<typeof html> {
  return html`<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title}</title>
  <link rel="icon" href="/demo/art/partner/${icon}">
  <link rel="stylesheet" href="/demo/${styles}">
  <script src="${clubOrigin}/embed/v1/loader.js" async></script>
</head>`;
}
