const en = {
  title: "Lucky Lounge History",
  types: {
    conversion: "Points to tokens",
    purchase: "Tokens purchase",
    gameplay: "Gameplay",
    winnings: "Winnings",
    sweepstakes: "Sweepstakes entries",
    dailyBonus: "Daily free tokens",
    other: "Other",
  },
  balance: (tokens: string) => `You have ${tokens}.`,
  order: (id: string, price: string) => `${price}, order ${id}`,
  typesLabel: "History type",
  date: "Date",
  description: "Description",
  tokens: "Tokens",
  buy: "Buy tokens",
  back: "Back to Lucky Lounge",
};

const es: typeof en = {
  title: "Historial de Lucky Lounge",
  types: {
    conversion: "Puntos a fichas",
    purchase: "Compra de fichas",
    gameplay: "Jugadas",
    winnings: "Premios",
    sweepstakes: "Participaciones en sorteos",
    dailyBonus: "Fichas gratis del día",
    other: "Otros",
  },
  balance: (tokens) => `Tienes ${tokens}.`,
  order: (id, price) => `${price}, pedido ${id}`,
  typesLabel: "Tipo de movimiento",
  date: "Fecha",
  description: "Descripción",
  tokens: "Fichas",
  buy: "Comprar fichas",
  back: "Volver a Lucky Lounge",
};

export const tokenHistoryText = { en, es };
