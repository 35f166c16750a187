const en = {
  console: "Staff console",
  menu: "Menu",
  viewSite: "View the club's site",
  groups: {
    support: "Support",
    games: "Games and drawings",
    earning: "Earning and spending",
    content: "Site content",
    reports: "Reports",
    club: "Club",
  },
  pages: {
    home: "Overview",
    account: "Your account",
    queues: "Queues",
    players: "Players",
    tickets: "Tickets",
    members: "Staff",
    webhooks: "Webhooks",
    audit: "Audit log",
  },
  welcome: (name: string) => `Welcome, ${name}`,
  zoneNote: (zone: string) => `Dates and times are the club's (${zone}).`,
  notFound: "There is no such page in the console.",
  closed: "Your role does not open this page. Ask an admin if you need it.",
};

const es: typeof en = {
  console: "Consola del personal",
  menu: "Menú",
  viewSite: "Ver el sitio del club",
  groups: {
    support: "Soporte",
    games: "Juegos y sorteos",
    earning: "Ganar y canjear",
    content: "Contenido del sitio",
    reports: "Informes",
    club: "Club",
  },
  pages: {
    home: "Inicio",
    account: "Tu cuenta",
    queues: "Colas",
    players: "Jugadores",
    tickets: "Boletos",
    members: "Personal",
    webhooks: "Webhooks",
    audit: "Registro de auditoría",
  },
  welcome: (name) => `Hola, ${name}`,
  zoneNote: (zone) => `Las fechas y horas son las del club (${zone}).`,
  notFound: "Esa página no existe en la consola.",
  closed: "Tu función no da acceso a esta página. Pídelo a un administrador si lo necesitas.",
};

export const consoleText = { en, es };
