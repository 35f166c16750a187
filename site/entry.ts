import { createApp } from "astro/app/entrypoint";
import type { RenderPage } from "./visit.ts";

const app = createApp({ streaming: false });

export { prerenderForPartner } from "./prerender-for-partner.ts";

/** The server compresses the response and adds its headers. */
export const render: RenderPage = (request, visit) => app.render(request, { locals: visit });
