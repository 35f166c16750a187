const en = {
  stake: (wager: string, balance: string | undefined) => `Wager ${wager}${balance ? ` · Balance ${balance}` : ""}`,
  reminder: "Time for a check-in",
  started: (minutes: number) => `You started playing ${minutes} minutes ago.`,
  wagered: "Tokens wagered",
  won: "Tokens won",
  net: "Net result",
  keepPlaying: "Keep playing",
  stop: "Stop playing",
  takeABreak: "Take a longer break",
};

const es: typeof en = {
  stake: (wager, balance) => `Apuesta ${wager}${balance ? ` · Saldo ${balance}` : ""}`,
  reminder: "Hagamos una pausa",
  started: (minutes) => `Empezaste a jugar hace ${minutes} minutos.`,
  wagered: "Fichas apostadas",
  won: "Fichas ganadas",
  net: "Resultado neto",
  keepPlaying: "Seguir jugando",
  stop: "Dejar de jugar",
  takeABreak: "Tomar un descanso más largo",
};

export const playText = { en, es };
