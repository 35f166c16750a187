import { counted } from "./plural.ts";

const en = {
  intro: "You do not have to take our word for this drawing. Here is everything needed to check it.",
  sandbox:
    "This is a demo. Its beacon is a sandbox with a key of its own, so this result proves nothing. A real club uses drand's public beacon.",
  back: "About this promotion",
  picks: {
    title: "Winners",
    alternate: (place: number) => `Alternate ${place}`,
    alternates: "Alternates",
    aboutAlternates:
      "A prize that is not claimed in time, or whose winner is disqualified, passes to the next of them.",
    expired: "Not claimed in time",
    disqualified: "Disqualified",
    you: "You",
    nobody: "Nobody entered this drawing, so it has no winners.",
    notYet: (time: string) => `The winners will be picked ${time}.`,
    waiting: "The winners will be picked as soon as the beacon's round reaches us. Waiting does not change the result.",
  },
  how: {
    title: "How it is drawn",
    done: "Done",
    steps: [
      {
        title: "The list is sealed",
        body: "When entries close we publish all of them, each player under a pseudonym, and email every entrant the list's fingerprint. Changing one entry would change the fingerprint.",
      },
      {
        title: "A future number is named",
        body: "At the same moment we name a round of a public randomness beacon, at least ten minutes ahead. Nobody knows its number yet, including us.",
      },
      {
        title: "The two pick the winners",
        body: "A fixed recipe mixes the fingerprint with that number. Every entry has the same chance, and the result is the same for anyone who follows the recipe.",
      },
    ],
    notCertified: "This method has not been certified by a gaming laboratory.",
  },
  record: {
    title: "The commitment",
    entries: (entries: string, players: string) =>
      `${counted(entries, "entry", "entries")} from ${counted(players, "player")}`,
    sealed: "Sealed",
    hash: "Fingerprint (SHA-256)",
    round: "Beacon round",
    chain: "Beacon chain",
    entriesFile: "Entries file",
    proofFile: "Proof file",
    myLine: "Your line in the entries file",
  },
  verify: {
    title: "Check it yourself",
    body: "Your browser downloads both files and draws again.",
    hash: "Fingerprint from your email (optional)",
    button: "Verify",
    working: "Checking…",
    command: "To check the two files with no network:",
  },
};

const es: typeof en = {
  intro: "No tienes que creernos. Aquí está todo lo necesario para comprobar este sorteo.",
  sandbox:
    "Esto es una demostración. Su baliza es de prueba y tiene su propia clave, así que este resultado no demuestra nada. Un club real usa la baliza pública de drand.",
  back: "Sobre esta promoción",
  picks: {
    title: "Ganadores",
    alternate: (place) => `Suplente ${place}`,
    alternates: "Suplentes",
    aboutAlternates:
      "Si un premio no se reclama a tiempo o se descalifica a quien lo ganó, pasa al siguiente suplente.",
    expired: "No se reclamó a tiempo",
    disqualified: "Descalificado",
    you: "Tú",
    nobody: "Nadie participó en este sorteo, así que no tiene ganadores.",
    notYet: (time) => `Los ganadores se elegirán el ${time}.`,
    waiting: "Los ganadores se elegirán en cuanto nos llegue la ronda de la baliza. La espera no cambia el resultado.",
  },
  how: {
    title: "Cómo se sortea",
    done: "Hecho",
    steps: [
      {
        title: "Se sella la lista",
        body: "Al cierre publicamos todas las participaciones, con un seudónimo por persona, y enviamos a cada una la huella de la lista. Cambiar una sola participación cambiaría la huella.",
      },
      {
        title: "Se fija un número futuro",
        body: "En ese momento fijamos una ronda de una baliza pública de azar, al menos diez minutos después. Nadie conoce aún su número, ni siquiera nosotros.",
      },
      {
        title: "Los dos eligen a los ganadores",
        body: "Una receta fija mezcla la huella con ese número. Cada participación tiene la misma probabilidad, y el resultado es igual para cualquiera que siga la receta.",
      },
    ],
    notCertified: "Este método no está certificado por un laboratorio de juegos.",
  },
  record: {
    title: "El compromiso",
    entries: (entries, players) =>
      `${counted(entries, "participación", "participaciones")} de ${counted(players, "persona")}`,
    sealed: "Sellado",
    hash: "Huella (SHA-256)",
    round: "Ronda de la baliza",
    chain: "Cadena de la baliza",
    entriesFile: "Archivo de participaciones",
    proofFile: "Archivo de prueba",
    myLine: "Tu línea en el archivo de participaciones",
  },
  verify: {
    title: "Compruébalo tú",
    body: "Tu navegador descarga los dos archivos y repite el sorteo.",
    hash: "Huella de tu correo (opcional)",
    button: "Verificar",
    working: "Comprobando…",
    command: "Para comprobar los dos archivos sin red:",
  },
};

export const drawingPageText = { en, es };
