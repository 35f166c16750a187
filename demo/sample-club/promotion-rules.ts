import type { Localised } from "#shared/i18n/language.ts";

export const DRAWING_AND_CLAIMING = {
  en: `## How winners are picked
When entries close we publish every entry under a pseudonym, and name a future round of a public randomness beacon. That round picks the winners, largest prize first, and then five alternates. Each entry has the same chance, and a player wins at most once in a drawing.

## Claiming
We tell winners by email and on this site. A winner has 180 days to verify their identity and claim; after that the prize passes to the next alternate. Taxes are the winner's responsibility, and debts to the state may be deducted.`,
  es: `## Cómo se eligen los ganadores
Al cierre publicamos todas las participaciones bajo seudónimos y fijamos una ronda futura de una baliza pública de azar. Esa ronda elige a los ganadores, del premio mayor al menor, y después a cinco suplentes. Cada participación tiene la misma probabilidad, y nadie gana más de una vez en un sorteo.

## Cómo reclamar
Avisamos a los ganadores por correo y en este sitio. Tienen 180 días para verificar su identidad y reclamar; después, el premio pasa al siguiente suplente. Los impuestos corren por cuenta de quien gana, y pueden descontarse las deudas con el estado.`,
};

/** The official rules of a sample promotion. */
export function sampleRules(name: Required<Localised>): Localised {
  return {
    en: `These are sample rules for an invented lottery.

## Who may enter
Members of the Saguaro Lottery Players Club who are 21 or older. Employees of the lottery and their households cannot win.

## How to enter
Enter an eligible ticket while a drawing of ${name.en} is open. Entries count in that drawing only. Entering a ticket neither checks nor claims its own prize.

${DRAWING_AND_CLAIMING.en}`,
    es: `Estas son reglas de muestra de una lotería inventada.

## Quién puede participar
Los miembros del Players Club de Saguaro Lottery de 21 años o más. Los empleados de la lotería y quienes viven con ellos no pueden ganar.

## Cómo participar
Ingresa un boleto elegible mientras haya un sorteo abierto de ${name.es}. Las participaciones cuentan solo en ese sorteo. Ingresar un boleto no revisa ni cobra su propio premio.

${DRAWING_AND_CLAIMING.es}`,
  };
}
