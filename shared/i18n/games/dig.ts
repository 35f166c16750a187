const en = {
  hint: "Where shall I dig?",
  digsLeft: (count: number) => (count === 1 ? "1 dig left" : `${count} digs left`),
  done: "All dug!",
  mound: (place: number) => `Dig mound ${place}`,
  hole: (place: number, find: string) => `Mound ${place}: ${find}`,
  count: (count: number) => `${count} of 3`,
  found: "Treasures found",
  finds: {
    duck: "Rubber duck",
    ball: "Ball",
    key: "Key",
    bone: "Golden bone",
    ring: "Ring",
    gem: "Gem",
    crown: "Crown",
    boot: "Old boot",
  },
};

const es: typeof en = {
  hint: "¿Dónde excavo?",
  digsLeft: (count) => (count === 1 ? "Queda 1 hoyo" : `Quedan ${count} hoyos`),
  done: "¡Terminé!",
  mound: (place) => `Excavar el montículo ${place}`,
  hole: (place, find) => `Montículo ${place}: ${find}`,
  count: (count) => `${count} de 3`,
  found: "Tesoros encontrados",
  finds: {
    duck: "Patito de goma",
    ball: "Pelota",
    key: "Llave",
    bone: "Hueso de oro",
    ring: "Anillo",
    gem: "Gema",
    crown: "Corona",
    boot: "Bota vieja",
  },
};

export const digText = { en, es };
