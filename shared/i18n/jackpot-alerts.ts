const en = {
  title: "Jackpot alerts",
  about:
    "With Big jackpots set to Always, we write once each time a jackpot climbs to your amount, in dollars. Leave a box empty for no alert.",
  now: (amount: string) => `Now ${amount}`,
  fault: "Please enter whole dollars, such as 5,000,000.",
  save: "Save alerts",
  saved: "Your jackpot alerts are saved.",
};

const es: typeof en = {
  title: "Avisos de acumulados",
  about:
    "Si eliges Siempre en Grandes premios acumulados, te escribimos cada vez que uno sube hasta tu monto, en dólares. Deja la casilla vacía para no recibir aviso.",
  now: (amount) => `Ahora ${amount}`,
  fault: "Escribe dólares enteros, como 5,000,000.",
  save: "Guardar avisos",
  saved: "Guardamos tus avisos de acumulados.",
};

export const jackpotAlertText = { en, es };
