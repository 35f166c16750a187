import type { Club } from "#server/platform/club.ts";
import type { Commitment } from "#shared/contracts/drawing-proof.ts";
import { QUICKNET } from "#shared/drawings/beacon.ts";
import { drawingLetters } from "#shared/i18n/drawing-letters.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { inLanguage, type Language, type Localised } from "#shared/i18n/language.ts";
import { roundTime } from "#shared/rules/beacon-round.ts";
import { clubDay, DAY_MS } from "#shared/rules/club-time.ts";
import { gamePath } from "#shared/rules/game-types.ts";
import type { Game } from "../games/index.ts";
import type { Letter } from "../mail/index.ts";
import type { NewResult } from "../results/index.ts";
import type { Award } from "./tables.ts";

export interface NamedDrawing {
  drawingId: number;
  name: Localised;
  number: number;
}

export type AwardNews = "won" | "reminder" | "claimed" | "paid" | "expired" | "disqualified";

function titleOf({ name, number }: NamedDrawing, language: Language): string {
  return drawingLetters[language].title(inLanguage(name, language), number);
}

export function awardLetter(
  club: Club,
  news: AwardNews,
  award: Award,
  drawing: NamedDrawing,
  language: Language,
): Letter {
  const words = drawingLetters[language];
  const { timeZone } = club.settings;
  const { money, day, time } = formatsFor(language, timeZone);
  const title = titleOf(drawing, language);
  const prize = words.prize(inLanguage(award.prizeName, language), money(award.valueCents));
  const lastMoment = new Date(award.claimBy.getTime() - 1);
  const deadline = words.won.deadline(`${day(clubDay(lastMoment, timeZone))}, ${time(lastMoment.toISOString())}`);
  const path = `/prizes/${award.id}`;
  const toClaim = { action: { label: words.won.action, path }, note: words.won.note };
  const action = { label: words.seePrize, path };

  switch (news) {
    case "won": {
      const paragraphs = [
        words.won.body(prize),
        ...(award.pick > award.place ? [words.won.asAlternate] : []),
        deadline,
      ];
      return { subject: words.won.subject(title), paragraphs, ...toClaim };
    }
    case "reminder": {
      const subject = words.reminder.subject(Math.ceil((award.claimBy.getTime() - club.now().getTime()) / DAY_MS));
      return { subject, paragraphs: [words.reminder.body(prize, title), deadline], ...toClaim };
    }
    case "claimed":
      return {
        subject: words.claimed.subject,
        paragraphs: [words.claimed.body(prize)],
        action,
        note: words.claimed.note,
      };
    case "paid":
      return { subject: words.paid.subject, paragraphs: [words.paid.body(prize)], action };
    default:
      return { subject: words.passedOn.subject, paragraphs: [words.passedOn[news](prize, award.reason ?? "")], action };
  }
}

export function commitmentLetter(
  club: Club,
  drawing: NamedDrawing,
  commitment: Commitment,
  { pseudonym, count }: { pseudonym: string; count: number },
  language: Language,
): Letter {
  const { commitment: words, seeDrawing } = drawingLetters[language];
  const { number, dayAndTime } = formatsFor(language, club.settings.timeZone);
  const fields = Object.entries(commitment).map(([name, value]) => `${name}: ${value}`);
  return {
    subject: words.subject(titleOf(drawing, language)),
    paragraphs: [
      words.body(number(count), dayAndTime(roundTime(commitment.round).toISOString())),
      `${words.line}\n${pseudonym},${count}`,
      [words.fields, ...fields].join("\n"),
      ...(commitment.chain === QUICKNET.hash ? [] : [words.sandbox]),
    ],
    action: { label: seeDrawing, path: `/drawings/${drawing.drawingId}` },
  };
}

export function resultLetter(drawing: NamedDrawing, isAlternate: boolean, language: Language): Letter {
  const { result, seeDrawing } = drawingLetters[language];
  return {
    subject: result.subject(titleOf(drawing, language)),
    paragraphs: [isAlternate ? result.alternate : result.notWon],
    action: { label: seeDrawing, path: `/drawings/${drawing.drawingId}` },
  };
}

export function promotionLetter(
  club: Club,
  news: "opening" | "closing",
  { drawingId, name, description, closesAt }: NamedDrawing & { description: Localised; closesAt: Date },
  language: Language,
): Letter {
  const words = drawingLetters[language];
  const lastMoment = new Date(closesAt.getTime() - 1).toISOString();
  return {
    subject: words[news].subject(inLanguage(name, language)),
    paragraphs: [
      inLanguage(description, language),
      words.enterBy(formatsFor(language, club.settings.timeZone).dayAndTime(lastMoment)),
    ],
    action: { label: words.seePromotion, path: `/promotion/${drawingId}` },
  };
}

export function numbersLetter(
  club: Club,
  drawn: Pick<Game, "id" | "type" | "name"> & Pick<NewResult, "date" | "numbers" | "bonus">,
  language: Language,
): Letter {
  const { numbers: words, seeGame } = drawingLetters[language];
  return {
    subject: words.subject(
      inLanguage(drawn.name, language),
      formatsFor(language, club.settings.timeZone).day(drawn.date),
    ),
    paragraphs: [drawn.numbers.join(", "), ...(drawn.bonus === null ? [] : [words.bonus(drawn.bonus)])],
    action: { label: seeGame, path: gamePath(drawn) },
    note: words.note,
  };
}
