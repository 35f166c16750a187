import { inBoth } from "./words.ts";

const en = {
  resultsIntro: "Results come from the lottery's feed or files. Add one by hand here, or correct a wrong one.",
  noGames: "The club has no draw games yet.",
  noResults: "This game has no results yet.",
  noSuchGame: "There is no such draw game.",
  add: "Add a result",
  added: "The result is published.",
  correct: "Correct numbers",
  correctTitle: (draw: string) => `Correct the draw of ${draw}`,
  correctConfirm: "The new numbers reach open screens at once. The old ones are kept, with your reason.",
  corrected: "Corrected",
  correctedDone: "The result is corrected.",
  corrections: "Corrections",
  noCorrections: "No result of this game has been corrected.",
  setJackpot: "Set a jackpot",
  jackpotSet: "The jackpot is saved.",
  drawingsIntro: "Drawings open, close and are drawn by themselves. Nobody on the staff can choose a winner.",
  noDrawings: "There are no drawings yet. Publish a promotion, and its drawings appear here.",
  drawing: (number: number) => `Drawing ${number}`,
  sign: "Give signature",
  signConfirm:
    "If the club cannot reach the beacon, paste the signature of the round named on the drawing's page. It is verified, so it cannot change who wins.",
  signed: "The signature is right, and the drawing is drawn.",
};

const es: typeof en = {
  resultsIntro: "Los resultados llegan del sistema o los archivos de la lotería. Aquí puedes agregar o corregir uno.",
  noGames: "El club aún no tiene juegos de sorteo.",
  noResults: "Este juego aún no tiene resultados.",
  noSuchGame: "Ese juego de sorteo no existe.",
  add: "Agregar un resultado",
  added: "Se publicó el resultado.",
  correct: "Corregir números",
  correctTitle: (draw) => `Corregir el sorteo del ${draw}`,
  correctConfirm: "Los números nuevos llegan de inmediato a las pantallas. Los anteriores se conservan, con tu motivo.",
  corrected: "Corregido",
  correctedDone: "Se corrigió el resultado.",
  corrections: "Correcciones",
  noCorrections: "No se ha corregido ningún resultado de este juego.",
  setJackpot: "Fijar un acumulado",
  jackpotSet: "Se guardó el acumulado.",
  drawingsIntro: "Los sorteos abren, cierran y se realizan solos. Nadie del personal puede elegir a un ganador.",
  noDrawings: "Aún no hay sorteos. Publica una promoción y sus sorteos aparecerán aquí.",
  drawing: (number) => `Sorteo ${number}`,
  sign: "Dar la firma",
  signConfirm:
    "Si el club no puede conectar con la baliza, pega la firma de la ronda que indica la página del sorteo. Se verifica, así que no puede cambiar quién gana.",
  signed: "La firma es correcta y el sorteo se realizó.",
};

export const drawsText = { en, es };

export const drawsWords = {
  fields: inBoth({
    latest: ["Latest draw", "Último sorteo"],
    date: ["Date", "Fecha"],
    drawNumber: ["Draw number", "Número de sorteo"],
    drawnAt: ["Drawn at", "Hora del sorteo"],
    numbers: ["Numbers", "Números"],
    bonus: ["Bonus ball", "Bola adicional"],
    multiplier: ["Multiplier", "Multiplicador"],
    correctedAt: ["Corrected", "Corregido"],
    numbersBefore: ["Numbers before", "Números anteriores"],
    amountCents: ["Jackpot", "Acumulado"],
    cashCents: ["Cash value", "Valor en efectivo"],
    winners: ["Winners", "Ganadores"],
    stage: ["Stage", "Etapa"],
    entriesCloseAt: ["Entries close", "Cierre"],
    drawDate: ["Drawing", "Sorteo"],
    entryCount: ["Entries", "Participaciones"],
    signature: ["Signature, in hex", "Firma, en hexadecimal"],
  }),
  values: inBoth({
    "status.open": ["Estimate", "Estimado"],
    "status.payable": ["Final", "Definitivo"],
    upcoming: ["Upcoming", "Próximo"],
    open: ["Open", "Abierto"],
    closed: ["Waiting to be drawn", "En espera del sorteo"],
    drawn: ["Drawn", "Realizado"],
  }),
};
