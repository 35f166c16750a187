import { scopeNames } from "../partner-scopes.ts";

const en = {
  intro: "Sites that may show widgets which sign players in. Quick Draw needs no registration.",
  none: "No site is registered yet.",
  add: "Register a site",
  added: "The site is registered.",
  edit: "Edit",
  changed: "The partner is changed.",
  remove: "Remove",
  removeConfirm: (origin: string) => `Widgets on ${origin} stop working at once, and its players are signed out there.`,
  removed: "The partner is removed.",
  applicationsIntro: "Anyone can apply in any name. Check that the applicant runs the site before you approve it.",
  noApplications: "Nobody has applied yet. The form is at /partners.",
  registered: "Registered",
  approve: "Approve",
  approveConfirm: (origins: string) => `This registers ${origins}, and tells the applicant.`,
  approved: "The application is approved.",
  decline: "Decline",
  declined: "The application is declined.",
  words: {
    fields: {
      origin: "Site",
      origins: "Sites",
      scopes: "May use",
      name: "Business",
      appliedAt: "Applied",
      message: "Message to the applicant",
    },
    hints: {
      origin: "Such as https://shop.example. With and without www are two sites.",
      name: "Players see this name when they sign in there.",
      message: "Leave this empty to send no mail.",
    },
    values: { ...scopeNames.en, waiting: "Waiting", approved: "Approved", declined: "Declined" },
  },
};

const es: typeof en = {
  intro: "Sitios que pueden mostrar widgets con inicio de sesión. Quick Draw no necesita registro.",
  none: "Aún no hay sitios registrados.",
  add: "Registrar un sitio",
  added: "El sitio quedó registrado.",
  edit: "Editar",
  changed: "Se cambió el socio.",
  remove: "Eliminar",
  removeConfirm: (origin) =>
    `Los widgets de ${origin} dejan de funcionar de inmediato, y sus jugadores pierden ahí la sesión.`,
  removed: "Se eliminó el socio.",
  applicationsIntro:
    "Cualquiera puede solicitar con cualquier nombre. Comprueba que el sitio es del solicitante antes de aprobarlo.",
  noApplications: "Aún no hay solicitudes. El formulario está en /partners.",
  registered: "Registrado",
  approve: "Aprobar",
  approveConfirm: (origins) => `Esto registra ${origins} y avisa al solicitante.`,
  approved: "Se aprobó la solicitud.",
  decline: "Rechazar",
  declined: "Se rechazó la solicitud.",
  words: {
    fields: {
      origin: "Sitio",
      origins: "Sitios",
      scopes: "Puede usar",
      name: "Negocio",
      appliedAt: "Fecha de solicitud",
      message: "Mensaje para el solicitante",
    },
    hints: {
      origin: "Como https://shop.example. Con www y sin www son dos sitios.",
      name: "Los jugadores ven este nombre al iniciar sesión ahí.",
      message: "Déjalo vacío para no enviar correo.",
    },
    values: { ...scopeNames.es, waiting: "En espera", approved: "Aprobada", declined: "Rechazada" },
  },
};

export const staffPartnersText = { en, es };
