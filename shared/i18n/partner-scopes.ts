import type { PartnerScope } from "../rules/partner-origin.ts";
import type { Language } from "./language.ts";

export const scopeNames: Record<Language, Record<PartnerScope, string>> = {
  en: {
    tickets: "Ticket entry",
    balances: "Balances",
    rewards: "Rewards",
    arcade: "Lucky Lounge",
    store: "Token store",
  },
  es: {
    tickets: "Ingreso de boletos",
    balances: "Saldos",
    rewards: "Recompensas",
    arcade: "Lucky Lounge",
    store: "Tienda de fichas",
  },
};
