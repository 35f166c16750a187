import { z } from "zod";
import { MAX_MESSAGE_LENGTH, MAX_SUBJECT_LENGTH } from "../rules/feedback.ts";
import { isName } from "../rules/person.ts";
import { email } from "./account.ts";
import type { CallContracts } from "./call.ts";
import { captcha } from "./captcha.ts";
import { text } from "./fields.ts";

const name = text(200).refine(isName, "Must be a name of up to 30 letters");

export const feedbackCalls = {
  "POST /feedback": {
    summary: "Send the club's staff a message. A guest gives a name and email address; a player's own are used",
    access: "anyone",
    body: z.object({
      firstName: name.optional(),
      lastName: name.optional(),
      email: email.optional(),
      subject: text(MAX_SUBJECT_LENGTH).trim().min(1),
      message: text(MAX_MESSAGE_LENGTH).trim().min(1),
      captcha,
    }),
    status: 204,
    refusals: ["captcha.invalid", "feedback.tooMany"],
  },
} as const satisfies CallContracts;
