import type { Suspicion, SuspicionReason } from "../../rules/suspicions.ts";

type Why = Record<SuspicionReason, (found: Suspicion) => string>;

const en = {
  title: "Players",
  intro: "To narrow a common name, add a birth date: Smith 6/15/1985.",
  none: "Nobody to show. Type who you are looking for, or try less of it.",
  tooMany: (most: number) => `At most ${most} players are shown. Every search and every look is recorded.`,
  numbered: (id: number) => `Player ${id}`,
  born: (day: string) => `Born ${day}`,
  details: "Details",
  timeline: "Timeline",
  noLines: "Nothing on these dates.",
  balances: {
    points: "Points",
    tokens: "Tokens",
    pendingPoints: "Pending points",
    owedPoints: "Points owed",
    owedTokens: "Tokens owed",
  },
  notVerified: "Not verified",
  erased: "This player erased their account. Only the club's own records remain.",
  held: "Matches an exclusion by name and birth date, or by email. Admit them only if they are someone else.",
  excluded: (until: string) => `On a break or self-excluded until ${until}. Nobody can shorten this.`,
  ineligible: (reason: string) => `Cannot win a drawing: ${reason}`,
  locks: {
    signIn: (until: string) => `Locked out of signing in until ${until}.`,
    tickets: (until: string) => `Locked out of entering tickets until ${until}.`,
    codes: (until: string) => `Locked out of entering promo codes until ${until}.`,
  },
  why: {
    tickets: ({ count, outOf }) => `Guessing: ${count} of ${outOf} ticket numbers tried within 30 days were wrong.`,
    codes: ({ count, outOf }) => `Guessing: ${count} of ${outOf} promo codes tried within 30 days were wrong.`,
    sharedMailbox: ({ count, outOf }) =>
      `Invite farming: ${count} of ${outOf} friends share a mailbox with the inviter or each other.`,
    sharedPhone: ({ count, outOf }) =>
      `Invite farming: ${count} of ${outOf} friends share a phone with the inviter or each other.`,
    idleFriends: ({ count }) =>
      `Invite farming: ${count} friends joined over two weeks ago, and none has entered a ticket.`,
  } as Why,
  followsClub: "All follow the club",
  unlock: { label: "Unlock", done: "Unlocked." },
  suspend: {
    label: "Suspend",
    confirm: "The player is signed out and told by email. Only staff see the reason.",
    done: "Suspended.",
  },
  unsuspend: {
    label: "Unsuspend",
    confirm: "The player is mailed a link. The account reopens when they choose a new password.",
    done: "The link is on its way.",
  },
  admit: { label: "Admit", confirm: "Say how you know that this is not the excluded person.", done: "Admitted." },
  resendPassword: {
    label: "Send password link",
    confirm: "The player is mailed a link to choose a password. It lasts 7 days.",
    done: "The link is on its way.",
  },
  resendReactivation: {
    label: "Send reactivation link",
    confirm: "The player is mailed a link that reopens their account. It lasts 7 days.",
    done: "The link is on its way.",
  },
  resendActivation: { label: "Resend activation", done: "The link is on its way." },
  note: {
    label: "Add a note",
    confirm: "Staff see it on the timeline. It is also part of the data that a player can download.",
    done: "Noted.",
  },
  flags: { label: "Override flags", confirm: "These apply to this player alone, at once.", done: "Flags saved." },
  adjust: { label: "Adjust a balance", confirm: "A large adjustment waits for a second person's approval." },
  adjusted: {
    applied: "The balance is adjusted.",
    waiting: "This needs a second person. It waits in the Adjustments queue.",
    declined: "Declined.",
  },
  refund: {
    label: "Refund",
    confirm: "The order's tokens are taken back. Any that were spent are recorded as owed.",
    done: "Refunded.",
  },
  bar: {
    label: "Mark ineligible",
    confirm: "A prize that falls to this player passes to an alternate, and they are told this reason.",
    done: "Marked.",
  },
  unbar: { label: "Make eligible", done: "The mark is lifted." },
  clear: { label: "Clear", confirm: "The account leaves the list until there is something new.", done: "Cleared." },
  words: {
    fields: {
      ...{ q: "Email, name, phone or number", player: "Player", id: "Number", email: "Email", phone: "Phone" },
      ...{ birthDate: "Birth date", city: "City", homeAddress: "Address", status: "Status", language: "Language" },
      ...{
        registeredAt: "Joined",
        verifiedAt: "Identity verified",
        inviterId: "Invited by",
        friendIds: "Latest friends invited",
        flags: "Flags",
      },
      ...{ at: "When", kind: "Kind", title: "What", from: "From", to: "To", amount: "Amount" },
      ...{ currency: "Balance", direction: "Change", reason: "Reason", note: "Note", how: "The money" },
      SWEEPSTAKES_V1: "Lucky Lounge and sweepstakes",
      QUICKDRAW_V1: "Quick draw",
      QUICKCARD_V1: "Quick cards",
      LL_PAYMENT_ENABLED: "Buying tokens",
      INFORMATION_ONLY_V1: "Information tiles",
      EINSTANT_V1: "E-instants",
      SECURE_LL_DETAILS_PAGE: "Sign-in for lounge details",
    },
    values: {
      ...{ active: "Active", held: "Held", deactivated: "Deactivated", suspended: "Suspended", erased: "Erased" },
      ...{ unactivated: "Not activated", en: "English", es: "Spanish", club: "As the club", on: "On", off: "Off" },
      ...{ points: "Points", tokens: "Tokens", tickets: "Tickets", activities: "Activities", rewards: "Rewards" },
      ...{ orders: "Orders", plays: "Plays", mail: "Mail", adjustments: "Adjustments", notes: "Notes" },
      ...{ add: "Add", take: "Take away", askProvider: "Return it to the card now" },
      ...{ refunded: "Was already refunded at the provider", chargedBack: "Was charged back" },
    },
  },
};

const es: typeof en = {
  title: "Jugadores",
  intro: "Para acotar un nombre común, agrega la fecha de nacimiento: García 1985-06-15.",
  none: "Nadie que mostrar. Escribe a quién buscas, o prueba con menos texto.",
  tooMany: (most) => `Se muestran ${most} jugadores como máximo. Cada búsqueda y cada consulta queda registrada.`,
  numbered: (id) => `Jugador ${id}`,
  born: (day) => `Nació el ${day}`,
  details: "Datos",
  timeline: "Cronología",
  noLines: "Nada en estas fechas.",
  balances: {
    points: "Puntos",
    tokens: "Fichas",
    pendingPoints: "Puntos pendientes",
    owedPoints: "Puntos adeudados",
    owedTokens: "Fichas adeudadas",
  },
  notVerified: "Sin verificar",
  erased: "Esta persona borró su cuenta. Solo quedan los registros del club.",
  held: "Coincide con una exclusión por nombre y fecha de nacimiento, o por correo. Admítela solo si es otra persona.",
  excluded: (until) => `En pausa o autoexclusión hasta el ${until}. Nadie puede acortarla.`,
  ineligible: (reason) => `No puede ganar un sorteo: ${reason}`,
  locks: {
    signIn: (until) => `No puede iniciar sesión hasta el ${until}.`,
    tickets: (until) => `No puede ingresar boletos hasta el ${until}.`,
    codes: (until) => `No puede ingresar códigos promocionales hasta el ${until}.`,
  },
  why: {
    tickets: ({ count, outOf }) =>
      `Adivina: ${count} de ${outOf} números de boleto probados en 30 días eran incorrectos.`,
    codes: ({ count, outOf }) => `Adivina: ${count} de ${outOf} códigos probados en 30 días eran incorrectos.`,
    sharedMailbox: ({ count, outOf }) =>
      `Abuso de invitaciones: ${count} de ${outOf} amigos comparten buzón con quien invita o entre sí.`,
    sharedPhone: ({ count, outOf }) =>
      `Abuso de invitaciones: ${count} de ${outOf} amigos comparten teléfono con quien invita o entre sí.`,
    idleFriends: ({ count }) =>
      `Abuso de invitaciones: ${count} amigos se unieron hace más de dos semanas y ninguno ha ingresado un boleto.`,
  },
  followsClub: "Todas como en el club",
  unlock: { label: "Desbloquear", done: "Cuenta desbloqueada." },
  suspend: {
    label: "Suspender",
    confirm: "Se cierra su sesión y se le avisa por correo. Solo el personal ve el motivo.",
    done: "Cuenta suspendida.",
  },
  unsuspend: {
    label: "Quitar suspensión",
    confirm: "Se le envía un enlace. La cuenta se reabre cuando elija una contraseña nueva.",
    done: "El enlace va en camino.",
  },
  admit: { label: "Admitir", confirm: "Indica cómo sabes que no es la persona excluida.", done: "Cuenta admitida." },
  resendPassword: {
    label: "Enviar enlace de contraseña",
    confirm: "Se le envía un enlace para elegir una contraseña. Dura 7 días.",
    done: "El enlace va en camino.",
  },
  resendReactivation: {
    label: "Enviar enlace de reactivación",
    confirm: "Se le envía un enlace que reabre su cuenta. Dura 7 días.",
    done: "El enlace va en camino.",
  },
  resendActivation: { label: "Reenviar activación", done: "El enlace va en camino." },
  note: {
    label: "Agregar nota",
    confirm: "El personal la ve en la cronología. También forma parte de los datos que cada jugador puede descargar.",
    done: "Nota guardada.",
  },
  flags: {
    label: "Cambiar funciones",
    confirm: "Se aplican solo a esta cuenta, de inmediato.",
    done: "Funciones guardadas.",
  },
  adjust: { label: "Ajustar un saldo", confirm: "Un ajuste grande espera la aprobación de una segunda persona." },
  adjusted: {
    applied: "El saldo se ajustó.",
    waiting: "Hace falta una segunda persona. Espera en la cola de ajustes.",
    declined: "Rechazado.",
  },
  refund: {
    label: "Reembolsar",
    confirm: "Se retiran las fichas del pedido. Las que ya se gastaron quedan como deuda.",
    done: "Pedido reembolsado.",
  },
  bar: {
    label: "Marcar no elegible",
    confirm: "Si le toca un premio, pasa a un suplente y se le comunica este motivo.",
    done: "Marca guardada.",
  },
  unbar: { label: "Hacer elegible", done: "Se quitó la marca." },
  clear: {
    label: "Descartar",
    confirm: "La cuenta sale de la lista hasta que haya algo nuevo.",
    done: "Sospecha descartada.",
  },
  words: {
    fields: {
      ...{
        q: "Correo, nombre, teléfono o número",
        player: "Jugador",
        id: "Número",
        email: "Correo",
        phone: "Teléfono",
      },
      ...{ birthDate: "Nacimiento", city: "Ciudad", homeAddress: "Dirección", status: "Estado", language: "Idioma" },
      ...{
        registeredAt: "Se unió",
        verifiedAt: "Identidad verificada",
        inviterId: "Invitación de",
        friendIds: "Últimos amigos invitados",
        flags: "Funciones",
      },
      ...{ at: "Cuándo", kind: "Tipo", title: "Qué", from: "Desde", to: "Hasta", amount: "Cantidad" },
      ...{ currency: "Saldo", direction: "Cambio", reason: "Motivo", note: "Nota", how: "El dinero" },
      SWEEPSTAKES_V1: "Lucky Lounge y sorteos",
      QUICKDRAW_V1: "Sorteo rápido",
      QUICKCARD_V1: "Tarjetas rápidas",
      LL_PAYMENT_ENABLED: "Compra de fichas",
      INFORMATION_ONLY_V1: "Mosaicos informativos",
      EINSTANT_V1: "Instantáneos",
      SECURE_LL_DETAILS_PAGE: "Sesión para los detalles del lounge",
    },
    values: {
      ...{ active: "Activa", held: "Retenida", deactivated: "Desactivada", suspended: "Suspendida", erased: "Borrada" },
      ...{
        unactivated: "Sin activar",
        en: "Inglés",
        es: "Español",
        club: "Como el club",
        on: "Activada",
        off: "Apagada",
      },
      ...{ points: "Puntos", tokens: "Fichas", tickets: "Boletos", activities: "Actividades", rewards: "Recompensas" },
      ...{ orders: "Pedidos", plays: "Jugadas", mail: "Correo", adjustments: "Ajustes", notes: "Notas" },
      ...{ add: "Sumar", take: "Quitar", askProvider: "Devolverlo ahora a la tarjeta" },
      ...{ refunded: "Ya se reembolsó con el proveedor", chargedBack: "Tuvo un contracargo" },
    },
  },
};

export const deskPlayerText = { en, es };
