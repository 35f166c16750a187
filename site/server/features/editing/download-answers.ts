import { type CsvCell, csvDownload } from "#server/platform/csv/download.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Question } from "#shared/contracts/activity-records.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { reportText } from "#shared/i18n/staff/reports.ts";
import { clubDay } from "#shared/rules/club-time.ts";
import { listActivities } from "../activities/index.ts";
import { recordAudit } from "../staff/index.ts";

const BATCH_SIZE = 2000;
const DOWNLOAD = "GET /staff/activities/{id}/answers";

export const answerRoutes = {
  async [DOWNLOAD]({ club, caller: { staffId, role }, params: { id }, exchange: { language } }) {
    const activity = (await listActivities(club)).find((each) => each.id === id);
    if (activity?.type !== "survey" && activity?.type !== "poll") refuse("request.notFound");
    const { questions } = activity.setup as { questions: Question[] };
    const entry = { staffId, role, call: DOWNLOAD, action: "export", subject: "activity", subjectId: `${id}` } as const;

    /** What was written, or an option that has since been removed, stands as it is stored. */
    function worded({ options }: Question, answer: string | string[] = []): string {
      const wordingOf = (given: string): string =>
        inLanguage(options.find((option) => option.id === given)?.text ?? { en: given }, language);
      return [answer].flat().map(wordingOf).join("; ");
    }

    async function* batches(): AsyncGenerator<CsvCell[][]> {
      for (let afterId: number | undefined = 0; afterId !== undefined; ) {
        const rows = await club.db
          .selectFrom("activityAnswers")
          .selectAll()
          .where("activityId", "=", id)
          .where("playerId", ">", afterId)
          .orderBy("playerId")
          .limit(BATCH_SIZE)
          .execute();
        const playerIds: number[] = rows.map(({ playerId }) => playerId);
        // A written answer may say who wrote it.
        if (playerIds.length > 0) await recordAudit(club, club.db, { ...entry, playerIds });
        yield rows.map(({ answeredAt, answers }) => [
          clubDay(answeredAt, club.settings.timeZone),
          ...questions.map((question) => worded(question, answers[question.id])),
        ]);
        afterId = playerIds[BATCH_SIZE - 1];
      }
    }
    const headings = [reportText[language].day, ...questions.map(({ text }) => inLanguage(text, language))];
    return csvDownload(`answers-${id}.csv`, headings, batches());
  },
} satisfies Routes;
