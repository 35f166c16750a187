import type { Check } from "../drawings/verify-drawing.ts";

const en = {
  verified: "Verified. These are the right winners.",
  notVerified: "Not verified.",
  sandboxChain: "The beacon is a demo's sandbox, with a key of its own. This is not a real drawing.",
  passed: {
    entries: "The entries file is the one that was committed to.",
    mailedHash: "Its fingerprint is the one that was mailed at the close.",
    ownLine: "Your line is in the file.",
    terms: "The proof keeps to the commitment.",
    chain: "The beacon is drand quicknet.",
    round: "The round is the one that the closing time and draw date fix.",
    signature: "The beacon signed that round.",
    picks: "Picking again gives the same winners and alternates.",
  } satisfies Record<Check, string>,
  failed: {
    entries:
      "The entries file is not the one that was committed to. Saving it from an editor or a spreadsheet changes it: use it as downloaded.",
    mailedHash: "The fingerprint that you gave is not this file's. Copy all 64 characters of entriesHash.",
    ownLine: "Your line is not in the file.",
    terms: "The proof differs from the commitment, as in its round or its number of winners.",
    chain: "The beacon is not drand quicknet.",
    round: "The round is not the one that the closing time and draw date fix.",
    signature: "The signature or its randomness is not the beacon's for that round.",
    picks: "Picking again gives other winners or alternates.",
  } satisfies Record<Check, string>,
  unreachable: "The files could not be loaded. Check your connection, and try again.",
};

const es: typeof en = {
  verified: "Verificado. Estos son los ganadores correctos.",
  notVerified: "No se verificó.",
  sandboxChain: "La baliza es de demostración y tiene su propia clave. Este sorteo no es real.",
  passed: {
    entries: "El archivo de participaciones es el del compromiso.",
    mailedHash: "Su huella es la que se envió por correo al cierre.",
    ownLine: "Tu línea está en el archivo.",
    terms: "La prueba respeta el compromiso.",
    chain: "La baliza es drand quicknet.",
    round: "La ronda es la que fijan la hora de cierre y la fecha del sorteo.",
    signature: "La baliza firmó esa ronda.",
    picks: "Al elegir de nuevo salen los mismos ganadores y suplentes.",
  },
  failed: {
    entries:
      "El archivo de participaciones no es el del compromiso. Guardarlo desde un editor o una hoja de cálculo lo cambia: úsalo tal como se descargó.",
    mailedHash: "La huella que diste no es la de este archivo. Copia los 64 caracteres de entriesHash.",
    ownLine: "Tu línea no está en el archivo.",
    terms: "La prueba difiere del compromiso, por ejemplo en la ronda o en el número de ganadores.",
    chain: "La baliza no es drand quicknet.",
    round: "La ronda no es la que fijan la hora de cierre y la fecha del sorteo.",
    signature: "La firma o su valor aleatorio no son los de la baliza para esa ronda.",
    picks: "Al elegir de nuevo salen otros ganadores o suplentes.",
  },
  unreachable: "No se pudieron cargar los archivos. Revisa tu conexión y vuelve a intentarlo.",
};

export const verificationText = { en, es };
