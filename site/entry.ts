import { createApp } from "astro/app/entrypoint";
import type { RenderPage } from "./visit.ts";

const app = createApp({ streaming: false });

/** The built site's one export. The server compresses the response and adds its headers. */
export const render: RenderPage = (request, visit) => app.render(request, { locals: visit });
