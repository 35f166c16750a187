import type { Hono } from "hono";
import { html } from "hono/html";
import { signInStaffBrowser } from "#server/features/staff/index.ts";
import type { Club } from "#server/platform/club.ts";
import { inTurn } from "#server/platform/contention.ts";
import { Exchange, type HonoEnv } from "#server/platform/http/exchange.ts";
import { respond } from "#server/platform/http/respond.ts";
import { refuse } from "#server/platform/refusal.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { commonWords } from "#shared/i18n/staff/words.ts";
import { STAFF_ROLES, type StaffRole } from "#shared/rules/staff-roles.ts";
import { makeStaff } from "../sandbox/make-staff.ts";

const NAMES: Record<StaffRole, string> = {
  admin: "Avery Sample",
  marketing: "Morgan Sample",
  support: "Sam Sample",
  drawings: "Drew Sample",
  auditor: "Quinn Sample",
};

const en = {
  title: "Run the club as sample staff",
  intro: "Each role sees its own part of the console. Real staff sign in with a password and an authenticator app.",
};

const es: typeof en = {
  title: "Administra el club como personal de muestra",
  intro:
    "Cada función ve su parte de la consola. El personal real entra con contraseña y una aplicación de autenticación.",
};

export function staffSection(language: Language): ReturnType<typeof html> {
  const text = { en, es }[language];
  const button = (role: StaffRole): ReturnType<typeof html> =>
    html`<form method="post" action="/demo/staff/${role}"><button class="button ${role === "admin" ? "primary" : ""}">${inLanguage(commonWords.values[`role.${role}`], language)}</button></form>`;
  return html`<section class="section">
    <h2>${text.title}</h2>
    <p class="lead">${text.intro}</p>
    <div class="actions">${STAFF_ROLES.map(button)}</div>
  </section>`;
}

/** Made on first use, and again if a visitor has closed, reset or moved the last one. */
async function sampleAccount(club: Club, role: StaffRole): Promise<{ id: number; passwordHash: string }> {
  const name = NAMES[role];
  const namesakes = await club.db.selectFrom("staff").selectAll().where("name", "=", name).execute();
  const usable = namesakes.find((each) => each.role === role && !each.disabled && each.passwordHash);
  if (usable?.passwordHash) return { id: usable.id, passwordHash: usable.passwordHash };
  return makeStaff(club, role, { name, email: `${role}${namesakes.length || ""}@saguaro.example` });
}

export function mountTourStaff(app: Hono<HonoEnv>, club: Club): void {
  app.post("/demo/staff/:role", async (context) => {
    const exchange = new Exchange(context, club.config);
    if (exchange.foreignOrigin) refuse("auth.foreignOrigin");
    const role = STAFF_ROLES.find((each) => each === context.req.param("role")) ?? refuse("request.notFound");
    await signInStaffBrowser(club, exchange, await inTurn("sample staff", () => sampleAccount(club, role)));
    return respond(exchange, 303, { location: "/staff" }, "");
  });
}
