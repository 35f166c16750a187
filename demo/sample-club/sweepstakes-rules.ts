import type { Localised } from "#shared/i18n/language.ts";
import { DRAWING_AND_CLAIMING } from "./promotion-rules.ts";

/** The official rules of a sample sweepstakes. */
export function sampleSweepstakesRules(title: Required<Localised>): Localised {
  return {
    en: `These are sample rules for an invented lottery.

**No purchase is necessary to enter or win ${title.en}. A purchase does not improve an entry's chance.** Void where prohibited.

## Who may enter
Members of the Saguaro Lottery Players Club who are 21 or older, have a verified identity, and are in Arizona when they enter. Employees of the lottery and their households cannot win.

## Two ways to enter
1. **With tokens**, at the cost shown beside these rules. You may spend up to 1,440 tokens a day on entries, across all sweepstakes. Tokens spent are not returned.
2. **For free**, once in each drawing, by filling in the free-entry form with the details in your profile.

An entry counts only in the drawing that is open when you make it. Your odds depend on the number of entries in that drawing.

${DRAWING_AND_CLAIMING.en}`,
    es: `Estas son reglas de muestra de una lotería inventada.

**No es necesario comprar para participar en ${title.es} ni para ganar. Una compra no mejora la probabilidad de una participación.** Nulo donde esté prohibido.

## Quién puede participar
Los miembros del Players Club de Saguaro Lottery de 21 años o más, con identidad verificada, que estén en Arizona al participar. Los empleados de la lotería y quienes viven con ellos no pueden ganar.

## Dos formas de participar
1. **Con fichas**, al costo que aparece junto a estas reglas. Puedes gastar hasta 1,440 fichas al día en participaciones, entre todos los sorteos. Las fichas gastadas no se devuelven.
2. **Gratis**, una vez en cada sorteo, llenando el formulario de participación gratis con los datos de tu perfil.

Una participación cuenta solo en el sorteo que esté abierto al hacerla. Tu probabilidad depende del número de participaciones en ese sorteo.

${DRAWING_AND_CLAIMING.es}`,
  };
}
