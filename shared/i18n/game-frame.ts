const en = {
  game: "Game",
  loading: "Loading your game…",
  failed: "Error loading game, please try again",
  retry: "Try again",
  close: "Close game",
  modes: { prize: "", fun: "Playing for fun", replay: "Replay" },
  play: "Play your bonus game",
  playShort: "Play",
};

const es: typeof en = {
  game: "Juego",
  loading: "Cargando tu juego…",
  failed: "No se pudo cargar el juego. Inténtalo de nuevo.",
  retry: "Reintentar",
  close: "Cerrar el juego",
  modes: { prize: "", fun: "Juegas por diversión", replay: "Repetición" },
  play: "Juega tu juego de regalo",
  playShort: "Jugar",
};

export const gameFrameText = { en, es };
