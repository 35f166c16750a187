import { setTimeout as sleep } from "node:timers/promises";
import type { Hono } from "hono";
import { sweepTasks } from "#server/app.ts";
import { savePartner } from "#server/features/partners/index.ts";
import { startStaffSignIn } from "#server/features/staff/index.ts";
import type { Club } from "#server/platform/club.ts";
import type { HonoEnv } from "#server/platform/http/exchange.ts";
import { mountCalls } from "#server/platform/http/mount-calls.ts";
import { type SweepTask, sweep } from "#server/platform/jobs.ts";
import { refuse } from "#server/platform/refusal.ts";
import { MINUTE_MS } from "#shared/rules/club-time.ts";
import { partnerOrigin } from "#shared/rules/partner-origin.ts";
import { readMailbox } from "../mailbox/mailbox.ts";
import { sandboxCalls } from "./contracts.ts";
import { makeDrawing } from "./make-drawing.ts";
import { makeGame } from "./make-game.ts";
import { makePlayers } from "./make-players.ts";
import { makeReward } from "./make-reward.ts";
import { makeStaff } from "./make-staff.ts";
import { makeTickets } from "./make-tickets.ts";

/** Long enough for the other nodes to hear of a change. */
const NEWS_MS = 100;

async function moveClock(club: Club, to: Date): Promise<void> {
  // The clock has run on since the caller last set it, so a time just behind it means "stay".
  if (to.getTime() < club.now().getTime() - MINUTE_MS) {
    refuse("request.invalid", {
      field: "now",
      detail: `The calendar only moves forward, and stands at ${club.now().toISOString()}.`,
    });
  }
  const clockOffsetMs = to.getTime() - Date.now();
  await club.db.updateTable("club").set({ clockOffsetMs }).where("clockOffsetMs", "<", clockOffsetMs).execute();
  await club.rowChanged();
}

export function mountSandbox(app: Hono<HonoEnv>, club: Club, demoSweepTasks: readonly SweepTask[]): void {
  const letOtherNodesHear = (): Promise<void> => sleep(club.engine.embedded ? 0 : NEWS_MS);

  mountCalls(app, club, {
    prefix: "/api/sandbox",
    contracts: sandboxCalls,
    credentials: { identify: async () => null, partnerScopes: async () => null },
    handlers: {
      "POST /players": async ({ body }) => ({ items: await makePlayers(club, body) }),
      async "POST /staff"({ body }) {
        const { passwordHash, ...member } = await makeStaff(club, body.role);
        return { ...member, ...(await startStaffSignIn(club, { id: member.id, passwordHash })) };
      },
      "POST /tickets": async ({ body }) => ({ items: await makeTickets(club, body) }),
      async "POST /partners"({ body: { origin: typed, scopes } }) {
        const detail = "Must be an https origin, or an http one on a loopback host.";
        const origin = partnerOrigin(typed) ?? refuse("request.invalid", { field: "origin", detail });
        await savePartner(club, { origin, name: new URL(origin).host, scopes });
        await letOtherNodesHear();
        return { origin, scopes };
      },
      async "POST /games"({ body }) {
        const game = await makeGame(club, body);
        await letOtherNodesHear();
        return game;
      },
      "POST /drawings": async ({ body }) => ({ id: await makeDrawing(club, body) }),
      "GET /mail": async ({ query }) => ({
        items: (await readMailbox(club, query.to)).map(({ subject, text }) => ({ subject, text })),
      }),
      async "POST /rewards"({ body }) {
        const id = await makeReward(club, body);
        await letOtherNodesHear();
        return { id };
      },
      async "POST /clock"({ body }) {
        await moveClock(club, new Date(body.now));
        await sweep(club, [...sweepTasks, ...demoSweepTasks]);
        await letOtherNodesHear();
        return { now: club.now().toISOString() };
      },
    },
  });
}
