import type { Club } from "#server/platform/club.ts";
import type { Caller } from "#server/platform/http/caller.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { refuse } from "#server/platform/refusal.ts";
import { flagsOn } from "#shared/rules/flags.ts";
import { mediaPagesOn } from "#shared/rules/media-pages.ts";
import { greet } from "./greet.ts";
import { liveContent, pageInForce } from "./live-content.ts";

function takesAdvertising(club: Club, caller: Caller | null): boolean {
  return caller?.kind !== "player" || !caller.excludedUntil || caller.excludedUntil <= club.now();
}

export const contentRoutes = {
  async "GET /slides"({ club, caller, query }) {
    const slides = takesAdvertising(club, caller) ? await liveContent(club, "slide") : [];
    return pageOf(
      slides.map(({ startsAt, endsAt, ...slide }) => slide),
      query,
    );
  },

  "GET /greeting": ({ club, caller }) => greet(club, caller?.kind === "player" ? caller.playerId : null),

  async "GET /recommendations"({ club, caller, query }) {
    const live = takesAdvertising(club, caller) ? await liveContent(club, "recommendation") : [];
    const items = live.map(({ startsAt, endsAt, ...item }) => ({ ...item, endsAt: endsAt?.toISOString() ?? null }));
    return { ...pageOf(items, query), heading: club.settings.forYou };
  },

  async "GET /information-tiles"({ club, query }) {
    const tiles = await liveContent(club, "tile");
    return pageOf(
      tiles.map(({ startsAt, endsAt, description, button, ...summary }) => summary),
      query,
    );
  },

  async "GET /information-tiles/{id}"({ club, params }) {
    const tiles = await liveContent(club, "tile");
    const { startsAt, endsAt, ...tile } = tiles.find(({ id }) => id === params.id) ?? refuse("request.notFound");
    return tile;
  },

  async "GET /media/{pageName}"({ club, caller, params }) {
    const flags = flagsOn(club.settings.flags, caller?.kind === "player" ? caller.flagOverrides : {});
    if (!mediaPagesOn(flags).includes(params.pageName)) refuse("feature.off");
    const page = await pageInForce(club, params.pageName);
    return {
      body: page?.body ?? null,
      version: page?.version ?? null,
      inForceFrom: page?.startsAt?.toISOString() ?? null,
    };
  },

  async "PUT /me/language"({ club, caller, body }) {
    await club.db.updateTable("players").set(body).where("id", "=", caller.playerId).execute();
  },
} satisfies Routes;
