import { createPlayers, type NewPlayer } from "#server/features/players/index.ts";
import type { Club } from "#server/platform/club.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { clubAsOf } from "../../sandbox/hold-drawing.ts";
import { SAMPLE_PROFILE, sampleEmail } from "../players.ts";

/** Invented people, each of whom gives the support desk something to do. */
export const PEOPLE = {
  shopper: { firstName: "Morgan", lastName: "Specimen", birthDate: "1979-03-22", points: 6400, tokens: 300 },
  neighbour: { firstName: "Inés", lastName: "Simulada", birthDate: "1991-11-04", language: "es", points: 1500 },
  applicant: { firstName: "Taylor", lastName: "Placeholder", birthDate: "1988-07-30" },
  namesake: { firstName: "Chris", lastName: "Standin", birthDate: "1972-01-19", status: "held" },
  guesser: { firstName: "Riley", lastName: "Madeup", birthDate: "1996-09-08" },
  farmer: { firstName: "Jordan", lastName: "Pretend", birthDate: "1984-12-12" },
} satisfies Record<string, Partial<NewPlayer>>;

export type People = Record<keyof typeof PEOPLE, number>;

export async function addPeople(club: Club): Promise<People> {
  const players = Object.entries(PEOPLE).map(([key, person], place) => ({
    ...SAMPLE_PROFILE,
    ...person,
    email: sampleEmail(`${person.firstName.normalize("NFD").replace(/\W/g, "")}.${person.lastName}`),
    phone: `602555016${place}`,
    verifiedAt: key === "shopper" ? club.now() : null,
    registeredAt: new Date(club.now().getTime() - (key === "namesake" ? 1 : 100 + place * 31) * DAY_MS),
  }));
  const then = clubAsOf(club, new Date(club.now().getTime() - 100 * DAY_MS));
  const ids = await club.transaction((trx) => createPlayers(then, trx, players));
  return Object.fromEntries(Object.keys(PEOPLE).map((key, place) => [key, ids[place]])) as People;
}
