import type { Club } from "#server/platform/club.ts";
import { clubSettings } from "#shared/contracts/settings.ts";
import type { SetupStep } from "#shared/contracts/setup.ts";
import type { RecordKind } from "#shared/rules/record-kinds.ts";
import { storedSettings } from "../club/index.ts";
import { kinds } from "../editing/index.ts";
import { currentRegion } from "../location/index.ts";
import { canMail } from "../mail/index.ts";
import { documentsInForce } from "../registration/index.ts";
import { isMailTested } from "./mail-test.ts";

type Standing = Omit<SetupStep, "name">;

const DONE: Standing = { status: "done", lack: null };
const toDo = (lack: Standing["lack"] = null): Standing => ({ status: "toDo", lack });
const doneIf = (isDone: unknown): Standing => (isDone ? DONE : toDo());

/** A provider's sandbox passes invented people and cards, so a real club that uses one is not ready. */
function provider(club: Club, account: { origin: string } | undefined): Standing {
  if (club.kind === "demo") return DONE;
  if (!account) return { status: "optional", lack: null };
  return /sandbox|test/.test(account.origin) ? toDo("sandbox") : DONE;
}

/** One that has ended counts, so that the checklist does not come back between two campaigns. */
async function published(club: Club, kind: RecordKind): Promise<Standing> {
  const records = await kinds[kind].list(club);
  if (records.length === 0) return toDo();
  return records.some(({ status }) => status !== "draft") ? DONE : toDo("unpublished");
}

const judges: Record<SetupStep["name"], (club: Club) => Standing | Promise<Standing>> = {
  brand({ settings }) {
    const standard = clubSettings.parse({});
    if (settings.name === standard.name) return toDo();
    return settings.logoUrl === standard.logoUrl ? toDo("logo") : DONE;
  },
  async region(club) {
    if (!(await currentRegion(club))) return toDo("boundary");
    return doneIf(club.kind === "demo" || "region" in (await storedSettings(club)));
  },
  mail: async (club) => (canMail(club) ? doneIf(await isMailTested(club)) : toDo("mailServer")),
  identity: (club) => provider(club, club.config.plaid),
  payments: (club) => provider(club, club.config.nuvei),
  async terms(club) {
    const missing = (await documentsInForce(club)).find(({ version }) => version === null);
    return missing ? toDo(missing.subject === "privacy" ? "privacy" : null) : DONE;
  },
  game: (club) => published(club, "games"),
  tickets: async ({ db }) => doneIf(await db.selectFrom("tickets").select("version").limit(1).executeTakeFirst()),
  promotion: (club) => published(club, "promotions"),
  reward: (club) => published(club, "rewards"),
};

export function checklist(club: Club): Promise<SetupStep[]> {
  const names = Object.keys(judges) as SetupStep["name"][];
  return Promise.all(names.map(async (name) => ({ name, ...(await judges[name](club)) })));
}
