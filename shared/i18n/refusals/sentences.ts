import type { RefusalFacts, RefusalKey } from "../../contracts/refusals.ts";
import type { Language } from "../language.ts";

/** A refusal in each language. It says what to do next. Days and times in the facts arrive already in words. */
export type Sentences = Record<Language, string | ((facts: RefusalFacts) => string)>;
export type RefusalCatalogue = Partial<Record<RefusalKey, Sentences>>;
