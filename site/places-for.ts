import { HOME_COUNTRY } from "#shared/rules/address.ts";
import type { Places } from "./screens/form/AddressFields.tsx";
import type { Visit } from "./visit.ts";

/** What an address form starts with. */
export async function placesFor(
  { call, language }: Pick<Visit, "call" | "language">,
  wanted?: string,
): Promise<Places> {
  const countries = (await call("GET /countries", { query: { language } })).items;
  const country = countries.find(({ code }) => code === wanted)?.code ?? HOME_COUNTRY;
  return {
    countries,
    country,
    states: (await call("GET /countries/{code}/states", { params: { code: country } })).items,
  };
}
