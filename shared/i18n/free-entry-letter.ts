const en = {
  subject: (title: string) => `Your free entry in ${title}`,
  body: (title: string, drawDate: string) =>
    `You are entered in ${title}, which will be drawn on ${drawDate}. Your free entry has the same chance as one bought with tokens.`,
  open: "See the sweepstakes",
};

const es: typeof en = {
  subject: (title) => `Tu participación gratis en ${title}`,
  body: (title, drawDate) =>
    `Ya participas en ${title}, que se sorteará el ${drawDate}. Tu participación gratis tiene la misma probabilidad que una comprada con fichas.`,
  open: "Ver el sorteo",
};

export const freeEntryLetterText = { en, es };
