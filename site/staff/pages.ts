import {
  ChartColumn,
  CircleDot,
  Coins,
  Construction,
  FileText,
  FileUp,
  GalleryHorizontal,
  Gamepad2,
  Gift,
  Handshake,
  type IconNode,
  Inbox,
  KeyRound,
  Layers,
  LayoutDashboard,
  LayoutGrid,
  ListChecks,
  MailCheck,
  MailPlus,
  Megaphone,
  Rocket,
  ScrollText,
  Send,
  Settings,
  ShieldUser,
  Sparkles,
  Sun,
  Tag,
  Tags,
  ThumbsUp,
  Ticket,
  TicketPercent,
  ToggleRight,
  Trophy,
  UserRound,
  Users,
  WandSparkles,
  Webhook,
  Zap,
} from "lucide";
import type { ReactNode } from "react";
import type { CallName } from "#shared/contracts/index.ts";
import type { consoleText } from "#shared/i18n/staff/shell.ts";
import type { RecordKind } from "#shared/rules/record-kinds.ts";

type Text = (typeof consoleText)["en"];
export type PageName = keyof Text["pages"];
export type PageGroup = keyof Text["groups"];

export interface PageProps {
  name: PageName;
  /** The last segment of `/staff/NAME/ID`. */
  id: string | undefined;
}

export interface ConsolePage {
  /** Where the menu lists it. */
  group?: PageGroup;
  icon: IconNode;
  /** The page is offered to the roles that may make this call. */
  opensWith: CallName;
  load(): Promise<{ Page(props: PageProps): ReactNode }>;
}

function records(kind: RecordKind, group: PageGroup, icon: IconNode): ConsolePage {
  return { group, icon, opensWith: `GET /staff/${kind}`, load: () => import("./records/Records.tsx") };
}

/** Every page of the console, by the name in its address. A group's pages are listed in this order. */
export const consolePages: Record<PageName, ConsolePage> = {
  home: { icon: LayoutDashboard, opensWith: "GET /staff/session", load: () => import("./home/Home.tsx") },
  account: { icon: UserRound, opensWith: "GET /staff/session", load: () => import("./account/Account.tsx") },

  queues: { group: "support", icon: Inbox, opensWith: "GET /staff/queues", load: () => import("./desk/Queues.tsx") },
  players: { group: "support", icon: Users, opensWith: "GET /staff/players", load: () => import("./desk/Players.tsx") },
  tickets: {
    group: "support",
    icon: Ticket,
    opensWith: "POST /staff/tickets/search",
    load: () => import("./desk/Tickets.tsx"),
  },
  games: records("games", "games", Gamepad2),
  results: {
    group: "games",
    icon: CircleDot,
    opensWith: "GET /staff/draw-games",
    load: () => import("./results/Results.tsx"),
  },
  promotions: records("promotions", "games", Megaphone),
  sweepstakes: records("sweepstakes", "games", Sparkles),
  drawings: {
    group: "games",
    icon: Trophy,
    opensWith: "GET /staff/drawings",
    load: () => import("./drawings/Drawings.tsx"),
  },
  "reveal-games": records("reveal-games", "games", WandSparkles),
  tags: records("tags", "games", Tag),
  "tag-types": records("tag-types", "games", Tags),
  rewards: records("rewards", "earning", Gift),
  activities: records("activities", "earning", ListChecks),
  collections: records("collections", "earning", Layers),
  "bonus-campaigns": records("bonus-campaigns", "earning", Zap),
  "code-batches": records("code-batches", "earning", TicketPercent),
  bundles: records("bundles", "earning", Coins),
  slides: records("slides", "content", GalleryHorizontal),
  tiles: records("tiles", "content", LayoutGrid),
  recommendations: records("recommendations", "content", ThumbsUp),
  greetings: records("greetings", "content", Sun),
  pages: records("pages", "content", FileText),
  "preference-categories": records("preference-categories", "content", MailCheck),

  reports: {
    group: "reports",
    icon: ChartColumn,
    opensWith: "GET /staff/reports/{report}",
    load: () => import("./reports/Reports.tsx"),
  },
  marketing: {
    group: "reports",
    icon: Send,
    opensWith: "GET /staff/marketing-lists",
    load: () => import("./reports/MarketingLists.tsx"),
  },

  setup: { group: "club", icon: Rocket, opensWith: "GET /staff/setup", load: () => import("./settings/Setup.tsx") },
  settings: {
    group: "club",
    icon: Settings,
    opensWith: "GET /staff/settings/brand",
    load: () => import("./settings/Settings.tsx"),
  },
  flags: {
    group: "club",
    icon: ToggleRight,
    opensWith: "GET /staff/settings/flags",
    load: () => import("./settings/Flags.tsx"),
  },
  outage: {
    group: "club",
    icon: Construction,
    opensWith: "GET /staff/settings/outage",
    load: () => import("./settings/Outage.tsx"),
  },
  imports: {
    group: "club",
    icon: FileUp,
    opensWith: "GET /staff/imports",
    load: () => import("./imports/Imports.tsx"),
  },
  keys: { group: "club", icon: KeyRound, opensWith: "GET /staff/keys", load: () => import("./settings/Keys.tsx") },
  partners: {
    group: "club",
    icon: Handshake,
    opensWith: "GET /staff/partners",
    load: () => import("./partners/Partners.tsx"),
  },
  "partner-applications": {
    group: "club",
    icon: MailPlus,
    opensWith: "GET /staff/partner-applications",
    load: () => import("./partners/Applications.tsx"),
  },
  members: {
    group: "club",
    icon: ShieldUser,
    opensWith: "GET /staff/members",
    load: () => import("./members/Members.tsx"),
  },
  webhooks: {
    group: "club",
    icon: Webhook,
    opensWith: "GET /staff/webhooks",
    load: () => import("./webhooks/Webhooks.tsx"),
  },
  audit: { group: "club", icon: ScrollText, opensWith: "GET /staff/audit", load: () => import("./audit/Audit.tsx") },
};

export const pagePath = (name: PageName): string => (name === "home" ? "/staff" : `/staff/${name}`);

/** The menu of someone who may make these calls, without its empty groups. */
export function menuFor(calls: string[], text: Text): { group: PageGroup; names: PageName[] }[] {
  const open = (Object.keys(consolePages) as PageName[]).filter((name) => calls.includes(consolePages[name].opensWith));
  return (Object.keys(text.groups) as PageGroup[])
    .map((group) => ({ group, names: open.filter((name) => consolePages[name].group === group) }))
    .filter(({ names }) => names.length > 0);
}
