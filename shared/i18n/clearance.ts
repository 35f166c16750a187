const en = {
  cancel: "Cancel",
  close: "Close",
  tryAgain: "Try again",
  signIn: {
    title: "Sign in to continue",
    body: "Sign in with the club, in its own window. We will carry on here as soon as you have.",
    open: "Open the sign-in window",
    blocked: "The window was blocked. Allow pop-ups for this site and try again.",
  },
  identity: {
    title: "Verify your identity",
    body: "You do this once, in the club's own window, so this site never sees your details. We will carry on here as soon as you have.",
    open: "Verify my identity",
  },
  location: (region: string) => ({
    checking: {
      title: "Checking your location",
      body: `You must be in ${region} for this. If your browser asks, allow it to share your location. We do not keep it.`,
    },
    blocked: {
      title: "Location is blocked",
      body: "Allow location for this site in your browser's settings, usually beside the address, and in your device's. Then try again.",
    },
    unavailable: {
      title: "Location not available",
      body: `We could not tell for sure that you are in ${region}. Turn on Wi-Fi and precise location. Near the state line, you may need to move farther in.`,
    },
    outside: {
      title: `You seem to be outside ${region}`,
      body: `This is only allowed within ${region}. Nothing was spent, and you can try again when you are back.`,
    },
    unreachable: {
      title: "We could not reach the club",
      body: "Check your connection and try again.",
    },
  }),
  demo: {
    label: "Demo only.",
    why: "A real club has no such button.",
    pretend: "Pretend I am in Phoenix",
  },
};

const es: typeof en = {
  cancel: "Cancelar",
  close: "Cerrar",
  tryAgain: "Intentar de nuevo",
  signIn: {
    title: "Inicia sesión para continuar",
    body: "Inicia sesión en la ventana del club. Seguiremos aquí en cuanto termines.",
    open: "Abrir la ventana para iniciar sesión",
    blocked: "La ventana se bloqueó. Permite las ventanas emergentes de este sitio e inténtalo de nuevo.",
  },
  identity: {
    title: "Verifica tu identidad",
    body: "Se hace una sola vez, en la ventana del club, así que este sitio nunca ve tus datos. Seguiremos aquí en cuanto termines.",
    open: "Verificar mi identidad",
  },
  location: (region) => ({
    checking: {
      title: "Comprobando tu ubicación",
      body: `Para esto debes estar en ${region}. Si tu navegador lo pregunta, permite que comparta tu ubicación. No la guardamos.`,
    },
    blocked: {
      title: "La ubicación está bloqueada",
      body: "Permite la ubicación para este sitio en los ajustes del navegador, normalmente junto a la dirección, y en los del dispositivo. Luego inténtalo de nuevo.",
    },
    unavailable: {
      title: "Ubicación no disponible",
      body: `No pudimos confirmar que estás en ${region}. Activa el wifi y la ubicación precisa. Si estás cerca del límite estatal, quizá debas alejarte de él.`,
    },
    outside: {
      title: `Parece que estás fuera de ${region}`,
      body: `Esto solo se permite dentro de ${region}. No se gastó nada y puedes intentarlo de nuevo cuando regreses.`,
    },
    unreachable: {
      title: "No pudimos conectar con el club",
      body: "Revisa tu conexión e inténtalo de nuevo.",
    },
  }),
  demo: {
    label: "Solo en la demostración.",
    why: "Un club real no tiene este botón.",
    pretend: "Simular que estoy en Phoenix",
  },
};

export const clearanceText = { en, es };
