import type { Club } from "#server/platform/club.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import { decideDocument, listDocuments, readDocument, type Verdict } from "../../identity/index.ts";
import { privateImage } from "../../uploads/index.ts";
import { told } from "./queue-page.ts";

interface Review {
  club: Club;
  params: { id: number };
  caller: { email: string };
  audit: { playerIds: number[] };
}

async function noteOwner({ club, params, audit }: Review): Promise<void> {
  const owners = await club.db.selectFrom("identityAttempts").select("playerId").where("id", "=", params.id).execute();
  audit.playerIds.push(...owners.map(({ playerId }) => playerId));
}

async function decide(review: Review, verdict: Verdict): Promise<void> {
  await noteOwner(review);
  const status = await decideDocument(review.club, review.params.id, verdict, review.caller.email);
  if (!status) refuse("desk.notWaiting");
  if (status === "duplicate") refuse("document.otherAccount");
  if (status === "expired") refuse("document.outdated");
}

export const documentQueue = {
  async "GET /staff/documents"({ club, query }) {
    const { items, total } = await listDocuments(club, query);
    return {
      items: items.map(({ firstName, lastName, ...each }) => told({ ...each, playerName: `${firstName} ${lastName}` })),
      total,
    };
  },
  async "GET /staff/documents/{id}/image"(request) {
    await noteOwner(request);
    return privateImage((await readDocument(request.club, request.params.id)) ?? refuse("request.notFound"));
  },
  "POST /staff/documents/{id}/approve": (request) => decide(request, { status: "passed", ...request.body }),
  "POST /staff/documents/{id}/reject": (request) => decide(request, { status: "failed", reason: request.body.cause }),
} satisfies Routes;
