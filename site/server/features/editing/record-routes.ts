import { hash } from "node:crypto";
import type { Club } from "#server/platform/club.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import type { Exchange } from "#server/platform/http/exchange.ts";
import type { Handlers } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { respond } from "#server/platform/http/respond.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Answer } from "#shared/contracts/index.ts";
import type { RecordCalls, RecordSummary } from "#shared/contracts/records.ts";
import type { Language } from "#shared/i18n/language.ts";
import { matchesSearch } from "#shared/rules/matches-search.ts";
import type { RecordKind } from "#shared/rules/record-kinds.ts";
import { editInTurn } from "./edit-in-turn.ts";
import { dropEmbargo, listRecords, setEmbargo } from "./embargoes.ts";
import type { Item } from "./kind.ts";
import { kinds } from "./kinds/index.ts";
import { rehearse } from "./rehearsal.ts";

export type RenderAs = (
  club: Club,
  visitor: { exchange: Exchange; caller: PlayerCaller | null; language: Language },
  address: string,
) => Promise<{ status: number; headers: Record<string, string>; text: string }>;

/** Of the content, so that a change by an import or a command is noticed as well as a colleague's. */
const revisionOf = ({ record }: Item<unknown>): string => hash("sha256", JSON.stringify(record), "hex").slice(0, 24);

function lacksSpanish(value: unknown): boolean {
  if (!value || typeof value !== "object") return false;
  return "en" in value ? !Object(value).es : Object.values(value).some(lacksSpanish);
}

function summaryOf(item: Item<unknown>): RecordSummary {
  // What a kind keeps beside the record for its own use is not for the answer.
  const {
    record,
    row: _row,
    activity: _activity,
    ...line
  } = item as Item<unknown> & Record<"row" | "activity", unknown>;
  return { ...line, lacksSpanish: lacksSpanish(record) };
}

/** Without scripts, which would read the real club, and only in the console's frame. */
function asPreview(exchange: Exchange, { status, headers, text }: Awaited<ReturnType<RenderAs>>): Promise<Response> {
  if (status !== 200) refuse("content.noPreview");
  const policy = (headers["content-security-policy"] ?? "").replace(/frame-ancestors[^;]*;?/, "");
  const confined = {
    ...headers,
    "content-security-policy": `sandbox allow-same-origin; frame-ancestors 'self'; ${policy}`,
  };
  return respond(exchange, 200, confined, text.replace("<body", "<body inert"));
}

/** Typed as the games' calls, which every kind's are like. */
type RoutesOfKind = Handlers<Pick<RecordCalls, Extract<keyof RecordCalls, `${string} /staff/games${string}`>>>;

function routesOf(name: RecordKind, renderAs: RenderAs): RoutesOfKind {
  const kind = kinds[name];
  const find = async (club: Club, id: number): Promise<Item<unknown> | undefined> =>
    (await listRecords(club, name)).find((item) => item.id === id);

  async function read(club: Club, id: number): Promise<Answer<"GET /staff/games/{id}">> {
    const item = (await find(club, id)) ?? refuse("request.notFound");
    return { ...summaryOf(item), revision: revisionOf(item), record: item.record };
  }

  async function asSeen(club: Club, id: number, revision: string): Promise<Item<unknown>> {
    const item = await find(club, id);
    return item && revisionOf(item) === revision ? item : refuse("content.editedElsewhere");
  }

  return {
    async "GET /staff/games"({ club, query: { q, ids, status, type, ...paging } }) {
      const wanted = ids?.split(",").map(Number);
      const found = (await listRecords(club, name)).filter(
        (item) =>
          item.status === (status ?? item.status) &&
          item.type === (type ?? item.type) &&
          (!wanted || wanted.includes(item.id)) &&
          matchesSearch(q, [`${item.id}`, item.name.en, item.name.es, item.internalName ?? "", item.externalId ?? ""]),
      );
      const { items, total } = pageOf(found, paging);
      return { items: items.map(summaryOf), total };
    },
    "GET /staff/games/{id}": ({ club, params }) => read(club, params.id),
    "POST /staff/games": ({ club, body }) => editInTurn(club, async () => read(club, await kind.add(club, body))),

    "PUT /staff/games/{id}": ({ club, params, query, body, audit }) =>
      editInTurn(club, async () => {
        const before = await asSeen(club, params.id, query.revision);
        await kind.change(club, before, body);
        if (before.publishAt && Object(body).state === "published") await dropEmbargo(club, name, params.id);
        const after = await read(club, params.id);
        const [was, is] = [Object(before.record), Object(after.record)];
        audit.facts.fields = Object.keys(is).filter(
          (field) => JSON.stringify(is[field]) !== JSON.stringify(was[field]),
        );
        return after;
      }),

    "PUT /staff/games/{id}/publication": ({ club, caller, params, body: { publishAt } }) =>
      editInTurn(club, async () => {
        const { record } = (await find(club, params.id)) ?? refuse("request.notFound");
        if (!publishAt) return dropEmbargo(club, name, params.id);
        if (Object(record).state !== "draft") refuse("content.editedElsewhere");
        const dueAt = new Date(publishAt);
        if (dueAt <= club.now()) refuse("request.invalid", { field: "publishAt", detail: "Has passed" });
        await setEmbargo(club, { kind: name, recordId: params.id, dueAt, staffId: caller.staffId });
      }),

    "DELETE /staff/games/{id}": ({ club, params, query }) =>
      editInTurn(club, async () => void (await kind.remove?.(club, await asSeen(club, params.id, query.revision)))),

    async "GET /staff/games/{id}/preview"({ club, exchange, params, query }) {
      const page = await editInTurn(club, async () => {
        const item = (await find(club, params.id)) ?? refuse("request.notFound");
        return rehearse(club, async (stage, caller) => {
          const address = (await kind.rehearse?.(stage, item, club)) ?? refuse("content.noPreview");
          return renderAs(stage, { exchange, caller, language: query.lang }, address);
        });
      });
      return asPreview(exchange, page);
    },
  };
}

export function recordRoutes(renderAs: RenderAs): Handlers<RecordCalls> {
  const routes = (Object.keys(kinds) as RecordKind[]).flatMap((name) =>
    Object.entries(routesOf(name, renderAs)).map(([call, handler]) => [call.replace("games", name), handler]),
  );
  return Object.fromEntries(routes);
}
