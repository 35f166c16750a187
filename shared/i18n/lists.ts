const en = {
  previous: "Previous page",
  next: "Next page",
  page: (page: string) => `Page ${page}`,
  pagesOf: (list: string) => `${list}: pages`,
  range: (first: string, last: string, total: string) => `${first}–${last} of ${total}`,
  failed: "Something went wrong while loading the content!",
  tryAgain: "Try again",
};

const es: typeof en = {
  previous: "Página anterior",
  next: "Página siguiente",
  page: (page) => `Página ${page}`,
  pagesOf: (list) => `${list}: páginas`,
  range: (first, last, total) => `${first}–${last} de ${total}`,
  failed: "¡Algo salió mal al cargar el contenido!",
  tryAgain: "Intentar de nuevo",
};

export const listText = { en, es };
