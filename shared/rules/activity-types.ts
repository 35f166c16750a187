/** Each kind of activity, and the route of its screen. */
const SCREENS = {
  promoCode: "code-redemption",
  poll: "poll",
  quiz: "quiz",
  survey: "survey",
  link: "view-url",
  photo: "upload-content",
  emailSignUp: "email-signUp",
  profile: "profile-completion",
  game: "interactive-game",
  collection: "collect-them-all",
} as const;

export type ActivityType = keyof typeof SCREENS;
export const ACTIVITY_TYPES = Object.keys(SCREENS) as ActivityType[];

export function activityPath({ id, type }: { id: number; type: ActivityType }): string {
  return `/${SCREENS[type]}/${id}`;
}

/** A bonus of 100 percent changes nothing. */
export function withBonus(points: number, bonusPercent = 100): number {
  return Math.floor((points * bonusPercent) / 100);
}
