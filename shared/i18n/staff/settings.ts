import { inBoth, type Words } from "./words.ts";

const en = {
  intro: "Changes reach players within seconds.",
  sections: {
    brand: ["Brand", "Name, logo, colors and footer"],
    region: ["Region", "State, time zone, minimum age and helpline"],
    home: ["Home page", "Greeting, recommendations and the balances bar"],
    display: ["What players see", "Draw dates, order numbers, bonuses and other details"],
    "sign-in": ["Sign-in", "Time-outs, locks, registration and the robot check"],
    welcome: ["Invitations and bonus", "Points for inviting a friend, and for joining"],
    tickets: ["Tickets and points", "What a ticket earns, limits and expiry"],
    rewards: ["Rewards and drawings", "The catalog's tabs, claims and winners' checks"],
    lounge: ["Lucky Lounge", "Daily bonus, conversion and vendors' games"],
    store: ["Token store", "What a player may spend"],
    desk: ["Support desk", "Approvals, and what counts as suspicious"],
  },
  mailAbout: "What players can choose to be mailed",
  save: "Save",
  saved: "Saved.",
  flagsIntro: "Switch parts of the club on or off. A player's own setting, made on their page, wins over the club's.",
  overrides: "Players with their own settings",
  noOverrides: "Every player has the club's flags.",
  outageIntro: "During an outage, players see a notice in place of the club. This console, results and feeds go on.",
  phases: { open: "The club is open", coming: "An outage is scheduled", active: "The club is closed to players" },
  endOutage: "End the outage",
  keys: {
    intro: "A key lets one of the lottery's systems, or a shop's till, call the club.",
    add: "Make a key",
    none: "There are no keys yet.",
    shownTitle: "Copy the key now",
    shownIntro:
      "It is not stored, and cannot be shown again. The system that uses it sends it as Authorization: Bearer.",
    shownSaved: "I have copied it",
    working: "Working",
    revoked: (when: string) => `Revoked ${when}`,
    revoke: "Revoke",
    revokeConfirm: (name: string) => `Whatever uses "${name}" is refused from now on. This cannot be undone.`,
    revokeDone: "The key no longer works.",
  },
};

const es: typeof en = {
  intro: "Los cambios llegan a los jugadores en segundos.",
  sections: {
    brand: ["Marca", "Nombre, logotipo, colores y pie de página"],
    region: ["Región", "Estado, zona horaria, edad mínima y línea de ayuda"],
    home: ["Página de inicio", "Saludo, recomendaciones y barra de saldos"],
    display: ["Lo que ven los jugadores", "Fechas de sorteo, números de pedido, bonos y otros detalles"],
    "sign-in": ["Inicio de sesión", "Tiempos de espera, bloqueos, registro y control de robots"],
    welcome: ["Invitaciones y bono", "Puntos por invitar a un amigo y por registrarse"],
    tickets: ["Boletos y puntos", "Lo que da un boleto, límites y vencimiento"],
    rewards: ["Recompensas y sorteos", "Pestañas del catálogo, reclamos y comprobaciones"],
    lounge: ["Lucky Lounge", "Bono diario, conversión y juegos de proveedores"],
    store: ["Tienda de fichas", "Lo que puede gastar un jugador"],
    desk: ["Mesa de soporte", "Aprobaciones y qué se considera sospechoso"],
  },
  mailAbout: "Los correos que los jugadores pueden elegir",
  save: "Guardar",
  saved: "Guardado.",
  flagsIntro: "Activa o apaga partes del club. El ajuste propio de un jugador, hecho en su página, prevalece.",
  overrides: "Jugadores con ajustes propios",
  noOverrides: "Todos los jugadores tienen las funciones del club.",
  outageIntro:
    "Durante una interrupción, los jugadores ven un aviso en lugar del club. Esta consola, los resultados y los envíos de datos siguen.",
  phases: {
    open: "El club está abierto",
    coming: "Hay una interrupción programada",
    active: "El club está cerrado a los jugadores",
  },
  endOutage: "Terminar la interrupción",
  keys: {
    intro: "Una clave permite que un sistema de la lotería, o la caja de una tienda, llame al club.",
    add: "Crear una clave",
    none: "Aún no hay claves.",
    shownTitle: "Copia la clave ahora",
    shownIntro:
      "No se guarda y no puede mostrarse de nuevo. El sistema que la usa la envía como Authorization: Bearer.",
    shownSaved: "Ya la copié",
    working: "Activa",
    revoked: (when) => `Revocada: ${when}`,
    revoke: "Revocar",
    revokeConfirm: (name) => `Todo lo que use "${name}" será rechazado desde ahora. No se puede deshacer.`,
    revokeDone: "La clave ya no funciona.",
  },
};

export const settingsText = { en, es };

export const keyWords: Words = {
  fields: inBoth({
    use: ["For", "Para"],
    game: ["Game", "Juego"],
    gameId: ["Game", "Juego"],
    createdAt: ["Made", "Creada"],
  }),
  hints: inBoth({ name: ["Who holds it, such as a shop's number.", "Quién la tiene, como el número de una tienda."] }),
  values: inBoth({
    till: ["A till: coupons only", "Una caja: solo cupones"],
    game: ["One game's results and jackpots", "Resultados y acumulados de un juego"],
    feed: ["Every feed, tickets included", "Todos los datos, incluidos los boletos"],
  }),
};

export const overrideFields = inBoth({
  flag: ["Flag", "Función"],
  on: ["On for them", "Activadas"],
  off: ["Off for them", "Apagadas"],
});
