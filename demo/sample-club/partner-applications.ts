import { applyToBePartner } from "#server/features/partners/index.ts";
import type { Club } from "#server/platform/club.ts";

export async function seedPartnerApplications(club: Club): Promise<void> {
  await applyToBePartner(club, {
    name: "Cholla Fuel Stops",
    contactName: "Sample Applicant",
    email: "web@cholla-fuel.example",
    language: "en",
    origins: ["https://cholla-fuel.example", "https://www.cholla-fuel.example"],
    scopes: ["tickets", "balances"],
    note: "We sell scratchers at 14 stations, and would like ticket entry on our rewards page.",
  });
  await applyToBePartner(club, {
    name: "Radio Nopal",
    contactName: "Solicitante de muestra",
    email: "digital@radio-nopal.example",
    language: "es",
    origins: ["https://radio-nopal.example"],
    scopes: ["balances", "rewards", "arcade"],
    note: "",
  });
}
