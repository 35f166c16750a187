const en = {
  title: "Take the tour",
  intro:
    "Saguaro Lottery is a sample club. Its games, tickets and players are invented, and nothing here leaves this machine.",
  otherLanguage: { code: "es", name: "Español" },
  site: "The club's site",
  playersTitle: "Sign in as a sample player",
  players: {
    regular: "A regular, with points and tokens to spend.",
    spanish: "Reads the club in Spanish.",
    newcomer: "Has just joined, and has no points yet.",
  },
  signInAs: (name: string) => `Sign in as ${name}`,
  password: "To sign in by hand, or on the partner's page, every sample player's password is",
  ticketsTitle: "Enter a sample ticket",
  ticketsIntro:
    "Copy a number, or scan its barcode with the camera or from a screenshot. Each visit to this page prints new tickets.",
  tickets: {
    scratch: "Scratch ticket: 50 points",
    draw: "Draw ticket: 20 points",
    quickCard: "Quick card: 10 points",
    bonus: "Double points",
    held: "Points held for a day",
    expired: "Refused: expired",
    cancelled: "Refused: canceled",
    ended: "Refused: game ended",
  },
  code: "Ticket number",
  validationCode: "Validation number",
  barcode: "The ticket's barcode",
  copy: "Copy",
  copied: "Copied",
  widgetsTitle: "See the widgets",
  widgets: {
    "ticket-entry": { name: "Ticket entry", about: "Type or scan one ticket, or a whole stack." },
    "points-strip": { name: "Points strip", about: "Changes the moment a ticket is entered, in every tab." },
  },
  onSite: "On the club's site",
  onPartner: "On a partner's page",
  developersTitle: "For developers",
  snippet: "A partner's page needs only this:",
  importFile: "To load a file of tickets while the demo runs:",
  sampleFile: "Sample ticket file",
  openApi: "The API, as OpenAPI",
};

const es: typeof en = {
  title: "Haz el recorrido",
  intro:
    "Saguaro Lottery es un club de muestra. Sus juegos, boletos y jugadores son inventados, y nada sale de esta máquina.",
  otherLanguage: { code: "en", name: "English" },
  site: "El sitio del club",
  playersTitle: "Entra con una cuenta de muestra",
  players: {
    regular: "Juega a menudo y tiene puntos y fichas para gastar.",
    spanish: "Usa el club en español.",
    newcomer: "Acaba de unirse y aún no tiene puntos.",
  },
  signInAs: (name) => `Entrar como ${name}`,
  password: "Para entrar a mano, o desde la página del socio, la contraseña de todas las cuentas de muestra es",
  ticketsTitle: "Ingresa un boleto de muestra",
  ticketsIntro:
    "Copia un número o escanea su código con la cámara o desde una captura. Cada visita a esta página imprime boletos nuevos.",
  tickets: {
    scratch: "Raspadito: 50 puntos",
    draw: "Boleto de sorteo: 20 puntos",
    quickCard: "Tarjeta rápida: 10 puntos",
    bonus: "Puntos dobles",
    held: "Puntos retenidos un día",
    expired: "Rechazado: vencido",
    cancelled: "Rechazado: cancelado",
    ended: "Rechazado: el juego terminó",
  },
  code: "Número de boleto",
  validationCode: "Número de validación",
  barcode: "El código de barras del boleto",
  copy: "Copiar",
  copied: "Copiado",
  widgetsTitle: "Mira los widgets",
  widgets: {
    "ticket-entry": { name: "Ingreso de boletos", about: "Escribe o escanea un boleto, o un montón." },
    "points-strip": { name: "Barra de puntos", about: "Cambia en cuanto se ingresa un boleto, en todas las pestañas." },
  },
  onSite: "En el sitio del club",
  onPartner: "En la página de un socio",
  developersTitle: "Para desarrolladores",
  snippet: "La página de un socio solo necesita esto:",
  importFile: "Para cargar un archivo de boletos con la demo en marcha:",
  sampleFile: "Archivo de boletos de muestra",
  openApi: "La API, en OpenAPI",
};

export const tourText = { en, es };
export type TourText = typeof en;
