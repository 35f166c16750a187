import type { ActivityType } from "#shared/rules/activity-types.ts";
import type { Activity } from "../activities.ts";
import type { Kind } from "../kind.ts";
import { collection } from "./collection/collection.ts";
import { emailSignUp } from "./email-sign-up/email-sign-up.ts";
import { game } from "./game/game.ts";
import { link } from "./link/link.ts";
import { photo } from "./photo/photo.ts";
import { poll } from "./poll/poll.ts";
import { profile } from "./profile/profile.ts";
import { promoCode } from "./promo-code/redeem-code.ts";
import { quiz } from "./quiz/quiz.ts";
import { survey } from "./survey/survey.ts";

const kinds: { [Type in ActivityType]: Kind<Type> } = {
  collection,
  emailSignUp,
  game,
  link,
  photo,
  poll,
  profile,
  promoCode,
  quiz,
  survey,
};

export function kindOf<Type extends ActivityType>({ type }: Activity<Type>): Kind<Type> {
  return kinds[type];
}
