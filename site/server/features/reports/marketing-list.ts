import type { Club } from "#server/platform/club.ts";
import { type CsvCell, csvDownload } from "#server/platform/csv/download.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Answer } from "#shared/contracts/index.ts";
import { reportText } from "#shared/i18n/staff/reports.ts";
import { mayBeSent } from "../mail/index.ts";
import { recordAudit } from "../staff/index.ts";

const BATCH_SIZE = 2000;
const DOWNLOAD = "GET /staff/marketing-lists/{id}/csv";

function topics(club: Club): Answer<"GET /staff/marketing-lists">["items"] {
  return club.settings.mail.categories.flatMap((category) =>
    [category, ...category.subCategories].map(({ key, name }) => ({ id: key, name, category: category.name })),
  );
}

export const marketingListRoutes = {
  "GET /staff/marketing-lists": async ({ club }) => ({ items: topics(club), total: topics(club).length }),

  async [DOWNLOAD]({ club, caller: { staffId, role }, params: { id: topic }, query, exchange }) {
    if (!topics(club).some(({ id }) => id === topic)) refuse("request.notFound");
    const entry = { staffId, role, call: DOWNLOAD, action: "export", subject: "marketingList" } as const;

    async function* batches(): AsyncGenerator<CsvCell[][]> {
      for (let afterId: number | undefined = 0; afterId !== undefined; ) {
        const players = await club.db
          .selectFrom("players")
          .select(["id", "email", "firstName", "lastName", "language"])
          .where("id", ">", afterId)
          .where(mayBeSent(club, topic))
          .orderBy("id")
          .limit(BATCH_SIZE)
          .execute();
        const playerIds: number[] = players.map(({ id }) => id);
        // The call's own row is complete before the file begins, so each batch is logged before it leaves.
        if (playerIds.length > 0) await recordAudit(club, club.db, { ...entry, subjectId: topic, playerIds });
        yield players.map(({ id, email, firstName, lastName, language }) => [id, email, firstName, lastName, language]);
        afterId = playerIds[BATCH_SIZE - 1];
      }
    }
    const headings = reportText[query.lang ?? exchange.language].marketing.columns;
    return csvDownload(`marketing-${topic.toLowerCase()}-${club.today()}.csv`, headings, batches());
  },
} satisfies Routes;
