import type { Me, Session } from "#shared/contracts/account.ts";
import type { ClubInfo } from "#shared/contracts/club.ts";
import type { Answer, CallName, Input } from "#shared/contracts/index.ts";
import type { Problem } from "#shared/contracts/refusals.ts";
import type { StaffSession } from "#shared/contracts/staff.ts";
import type { Language } from "#shared/i18n/language.ts";

/** What the message bar can say after a redirect. Zero seconds means until it is dismissed. */
export const NOTICES = {
  signedOut: { tone: "success", seconds: 5 },
  gameUnavailable: { tone: "warning", seconds: 3 },
  activated: { tone: "success", seconds: 20 },
  emailUpdated: { tone: "success", seconds: 5 },
  passwordUpdated: { tone: "success", seconds: 5 },
  deactivated: { tone: "success", seconds: 10 },
  erased: { tone: "success", seconds: 10 },
  timeAwayBegun: { tone: "success", seconds: 10 },
  signedOutThere: { tone: "success", seconds: 5 },
  accepted: { tone: "success", seconds: 5 },
  rewardUnavailable: { tone: "warning", seconds: 3 },
  activityUnavailable: { tone: "warning", seconds: 3 },
  surveyUnavailable: { tone: "error", seconds: 10 },
  paymentFailed: { tone: "error", seconds: 0 },
  nameHidden: { tone: "success", seconds: 5 },
  signInEnded: { tone: "warning", seconds: 0 },
} as const;

export type Notice = keyof typeof NOTICES;

export function isNotice(name: string | null | undefined): name is Notice {
  return Object.hasOwn(NOTICES, name ?? "");
}

/** The picture that other sites show with a link to ours. */
export const SOCIAL_CARD = { path: "/brand/social-card.png", width: 1200, height: 630 };

/** `Astro.locals`: all that a page knows of the server. */
export interface Visit {
  language: Language;
  club: ClubInfo;
  session: Session | null;
  me: Me | null;
  /** Only on the console's pages. */
  staff: StaffSession | null;
  /** The club's clock, in ISO 8601. */
  now: string;
  notice: Notice | null;
  /** An API call as this visitor, made in process. */
  call<Name extends Extract<CallName, `GET ${string}`>>(name: Name, input: Input<Name>): Promise<Answer<Name>>;
  /** What `/api/v1/openapi.json` holds. */
  openApi(): unknown;
  /** What a call threw, in the visitor's language. */
  problemOf(error: unknown): Problem;
}

export type RenderPage = (request: Request, visit: Visit) => Promise<Response>;

/** The inside of a widget's shadow root for a partner's server, or null if there is no such widget. */
export type PrerenderForPartner = (
  name: string,
  attributes: Record<string, string>,
  visit: Visit,
  clubOrigin: string,
) => Promise<string | null>;

declare global {
  namespace App {
    interface Locals extends Visit {}
  }
}
