const en = {
  title: "Rewards",
  description: "Spend your points on drawing entries, coupons, partner offers, games and merchandise.",
  about: "About this reward",
  till: {
    title: "Coupon till",
    intro: "For cashiers: check a player's coupon, then mark it as used.",
    key: "Till key",
    code: "Coupon number",
    check: "Check coupon",
    valid: "This coupon is good.",
    spend: "Mark as used",
    spent: "Marked as used. Give the player:",
    badKey: "The club does not know this till key. Check it, or ask the club for a new one.",
    unreachable: "We could not reach the club. Check the connection and try again.",
  },
};

const es: typeof en = {
  title: "Recompensas",
  description: "Canjea tus puntos por participaciones, cupones, ofertas de socios, juegos y artículos.",
  about: "Acerca de esta recompensa",
  till: {
    title: "Caja de cupones",
    intro: "Para cajeros: verifica el cupón de un jugador y márcalo como usado.",
    key: "Clave de la caja",
    code: "Número del cupón",
    check: "Verificar cupón",
    valid: "Este cupón es válido.",
    spend: "Marcar como usado",
    spent: "Marcado como usado. Entrega al jugador:",
    badKey: "El club no reconoce esta clave. Revísala o pide una nueva al club.",
    unreachable: "No pudimos comunicarnos con el club. Revisa la conexión e inténtalo de nuevo.",
  },
};

export const rewardPagesText = { en, es };
