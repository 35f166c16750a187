const en = { wager: "Wager", prize: "Won", balanceAfter: "Balance after" };
const es: typeof en = { wager: "Apuesta", prize: "Premio", balanceAfter: "Saldo posterior" };

export const playRecordText = { en, es };
