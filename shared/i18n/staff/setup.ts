const en = {
  title: "Set up your club",
  intro: "Each step is ticked as soon as the club is ready for it.",
  progress: (done: number, all: number) => `${done} of ${all} steps done`,
  ready: "The club is ready for players.",
  statuses: { done: "Done", toDo: "To do", optional: "Optional" },
  steps: {
    brand: { title: "Brand the club", about: "Your lottery's name, logo and colors.", action: "Edit the brand" },
    region: {
      title: "Choose the region",
      about: "The state that players must be in, its time zone, minimum age and helpline.",
      action: "Edit the region",
    },
    mail: {
      title: "Test the mail",
      about: "Players activate their accounts by email. Send yourself a message to see that it arrives.",
      action: "Send me a test",
    },
    identity: {
      title: "Connect an identity provider",
      about:
        "Without one, staff verify each player from a photo of an ID. Whoever runs the server sets PLAID_CLIENT_ID, PLAID_SECRET and PLAID_TEMPLATE_ID.",
      action: "",
    },
    payments: {
      title: "Connect a payment provider",
      about:
        "Without one, tokens are earned and never sold. Whoever runs the server sets NUVEI_MERCHANT_ID, NUVEI_SITE_ID and NUVEI_SECRET.",
      action: "",
    },
    terms: {
      title: "Publish the terms and privacy policy",
      about: "Players accept both when they join, and the club records which version.",
      action: "Write the page",
    },
    game: { title: "Add a game", about: "Every ticket belongs to one.", action: "Add a game" },
    tickets: {
      title: "Import tickets",
      about: "Players can enter only the tickets that the club knows, from a file or a feed.",
      action: "Import a file",
    },
    promotion: {
      title: "Publish a promotion",
      about: "A second-chance drawing for the tickets that players enter.",
      action: "Add a promotion",
    },
    reward: { title: "Publish a reward", about: "Something to spend points on.", action: "Add a reward" },
  },
  lacks: {
    logo: "The club still has the standard logo.",
    boundary:
      "The region is not a US state's name, so nobody passes a location check. Correct it, or import a boundary.",
    mailServer: "There is no mail server, so nobody can join. Whoever runs the server sets SMTP_URL and MAIL_FROM.",
    sandbox: "The provider's test service is connected, where invented people and cards pass.",
    privacy: "The terms are published. The privacy policy is not.",
    unpublished: "There are only drafts so far.",
  },
  openDrafts: "Open the drafts",
  mailSent: (to: string) => `The mail server took a message for ${to}. Check that it arrived.`,
  mailFailed: (codes: string) =>
    `The mail server did not take the message (${codes}). Ask whoever runs the server to check SMTP_URL and MAIL_FROM.`,
  letter: {
    subject: "Your club can send mail",
    body: "This is the test that you asked for. Players' messages will look like this one, and come from the same address.",
    open: "Go on with the set-up",
  },
};

const es: typeof en = {
  title: "Pon en marcha tu club",
  intro: "Cada paso se marca en cuanto el club lo cumple.",
  progress: (done, all) => `${done} de ${all} pasos completos`,
  ready: "El club está listo para los jugadores.",
  statuses: { done: "Hecho", toDo: "Pendiente", optional: "Opcional" },
  steps: {
    brand: {
      title: "Dale tu marca",
      about: "El nombre, el logotipo y los colores de tu lotería.",
      action: "Editar la marca",
    },
    region: {
      title: "Elige la región",
      about: "El estado donde deben estar los jugadores, su zona horaria, la edad mínima y la línea de ayuda.",
      action: "Editar la región",
    },
    mail: {
      title: "Prueba el correo",
      about: "Los jugadores activan su cuenta por correo. Envíate un mensaje para ver que llega.",
      action: "Enviarme una prueba",
    },
    identity: {
      title: "Conecta un proveedor de identidad",
      about:
        "Sin él, el personal verifica a cada jugador con la foto de un documento. Quien opera el servidor define PLAID_CLIENT_ID, PLAID_SECRET y PLAID_TEMPLATE_ID.",
      action: "",
    },
    payments: {
      title: "Conecta un proveedor de pagos",
      about:
        "Sin él, las fichas se ganan, pero no se venden. Quien opera el servidor define NUVEI_MERCHANT_ID, NUVEI_SITE_ID y NUVEI_SECRET.",
      action: "",
    },
    terms: {
      title: "Publica los términos y la política de privacidad",
      about: "Los jugadores aceptan ambos al registrarse, y el club anota qué versión.",
      action: "Escribir la página",
    },
    game: { title: "Agrega un juego", about: "Cada boleto pertenece a uno.", action: "Agregar un juego" },
    tickets: {
      title: "Importa boletos",
      about: "Los jugadores solo pueden ingresar los boletos que el club conoce, por un archivo o un envío de datos.",
      action: "Importar un archivo",
    },
    promotion: {
      title: "Publica una promoción",
      about: "Un sorteo de segunda oportunidad para los boletos ingresados.",
      action: "Agregar una promoción",
    },
    reward: {
      title: "Publica una recompensa",
      about: "Algo en qué gastar los puntos.",
      action: "Agregar una recompensa",
    },
  },
  lacks: {
    logo: "El club aún tiene el logotipo genérico.",
    boundary:
      "La región no es el nombre de un estado de EE. UU., así que nadie pasa la comprobación de ubicación. Corrígela o importa un límite.",
    mailServer:
      "No hay servidor de correo, así que nadie puede registrarse. Quien opera el servidor define SMTP_URL y MAIL_FROM.",
    sandbox: "Está conectado el servicio de pruebas del proveedor, que acepta personas y tarjetas inventadas.",
    privacy: "Los términos están publicados. La política de privacidad, no.",
    unpublished: "Por ahora solo hay borradores.",
  },
  openDrafts: "Abrir los borradores",
  mailSent: (to) => `El servidor de correo aceptó un mensaje para ${to}. Revisa que haya llegado.`,
  mailFailed: (codes) =>
    `El servidor de correo no aceptó el mensaje (${codes}). Pide a quien opera el servidor que revise SMTP_URL y MAIL_FROM.`,
  letter: {
    subject: "Tu club puede enviar correos",
    body: "Esta es la prueba que pediste. Los mensajes a los jugadores se verán así y saldrán de la misma dirección.",
    open: "Seguir con la puesta en marcha",
  },
};

export const setupText = { en, es };
