import type { RefusalCatalogue } from "./sentences.ts";

export const rewardRefusals = {
  "reward.unavailable": {
    en: "This reward is not available.",
    es: "Esta recompensa no está disponible.",
  },
  "reward.notForPlayer": {
    en: "This reward is not available for your account. Please choose another.",
    es: "Esta recompensa no está disponible para tu cuenta. Elige otra.",
  },
  "reward.noActiveDraws": {
    en: "No drawing is taking entries for this reward right now. Please check back soon.",
    es: "Ningún sorteo acepta participaciones para esta recompensa por ahora. Vuelve pronto.",
  },
  "reward.priceChanged": {
    en: "The cost of this reward has just changed. Nothing was spent: check the new cost and try again.",
    es: "El costo de esta recompensa acaba de cambiar. No se gastó nada: revisa el nuevo costo e inténtalo de nuevo.",
  },
  "reward.soldOut": {
    en: ({ limit }) => (limit ? `Only ${limit} left. Choose a smaller quantity.` : "This reward is sold out."),
    es: ({ limit }) => (limit ? `Disponibles: solo ${limit}. Elige una cantidad menor.` : "Esta recompensa se agotó."),
  },
  "reward.capReached": {
    en: ({ day }) => `You have reached the limit for this reward.${day ? ` Try again on ${day}.` : ""}`,
    es: ({ day }) => `Llegaste al límite de esta recompensa.${day ? ` Inténtalo de nuevo el ${day}.` : ""}`,
  },
  "reward.overLimit": {
    en: ({ limit }) => `That is over your limit for this reward. You can redeem ${limit} more.`,
    es: ({ limit }) => `Eso supera tu límite para esta recompensa. Puedes canjear ${limit} más.`,
  },
  "reward.dailyLimit": {
    en: ({ limit }) =>
      `That passes the daily entry limit. ${limit ? `You can redeem ${limit} more today.` : "Try again tomorrow."}`,
    es: ({ limit }) =>
      `Eso supera el límite diario de participaciones. ${limit ? `Hoy puedes canjear ${limit} más.` : "Inténtalo mañana."}`,
  },
  "reward.quantityExceeded": {
    en: ({ limit }) => `You can redeem at most ${limit} at a time.`,
    es: ({ limit }) => `Puedes canjear como máximo ${limit} a la vez.`,
  },
  "reward.addressRequired": {
    en: "Add your home address to your profile, so that we know where to send this.",
    es: "Agrega tu domicilio a tu perfil para que sepamos adónde enviarlo.",
  },
  "balance.insufficient": {
    en: ({ kind }) => `You do not have enough ${kind === "tokens" ? "tokens" : "points"} for this.`,
    es: ({ kind }) => `No tienes suficientes ${kind === "tokens" ? "fichas" : "puntos"} para esto.`,
  },
  "coupon.unknown": {
    en: "This is not one of the club's coupons. Check the number and try again.",
    es: "Este no es un cupón del club. Revisa el número e inténtalo de nuevo.",
  },
  "coupon.spent": {
    en: ({ day }) => `This coupon was already used on ${day}. Do not accept it.`,
    es: ({ day }) => `Este cupón ya se usó el ${day}. No lo aceptes.`,
  },
  "coupon.expired": {
    en: ({ day }) => `This coupon's last day was ${day}. Do not accept it.`,
    es: ({ day }) => `El último día de este cupón fue el ${day}. No lo aceptes.`,
  },
  "coupon.tillKeyRequired": {
    en: "This key can do more than a till needs, so it must not be used in a browser. Ask the club for a till key.",
    es: "Esta clave permite más de lo que una caja necesita y no debe usarse en un navegador. Pide al club una clave de caja.",
  },
} satisfies RefusalCatalogue;
