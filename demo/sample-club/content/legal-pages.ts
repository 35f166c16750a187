import type { Localised } from "#shared/i18n/language.ts";

const SAMPLE = {
  en: "> This is sample text for an invented lottery, and is not legal advice.",
  es: "> Este es un texto de muestra de una lotería inventada y no es asesoría legal.",
};

export const TERMS: Localised = {
  en: `These terms are the agreement between you and Saguaro Lottery when you join or use the Players Club.

## 1. Who may join
You must be 21 or older, and give true details. You may have one account. Lottery employees and their households may not win prizes.

## 2. Your account
Keep your password to yourself. We may suspend an account that is used to guess ticket numbers, to enter other people's tickets, or to collect bonuses under several names.

## 3. Tickets
Enter only tickets that are yours, while you are in the state. A ticket counts once. Entering it neither checks nor claims its own prize. If a ticket is cancelled, we take back what it earned.

## 4. Points
Points have no cash value, and cannot be sold or moved to another account. They expire at the end of the month, 12 months after they were earned. We may correct a balance that is wrong, and will show the correction in your history.

## 5. Rewards and drawings
Rewards are offered while they last. Each drawing has official rules of its own. A winner must prove their identity, and claim within 180 days. Taxes are the winner's to pay.

## 6. Leaving
You may take a break, exclude yourself or close your account at any time. Nobody can shorten a break or an exclusion.

## 7. Changes
When these terms change, they get a new version and date. If this site and the lottery's official records differ, the records prevail.

${SAMPLE.en}`,
  es: `Estos términos son el acuerdo entre tú y Saguaro Lottery cuando te unes al Club de Jugadores o lo usas.

## 1. Quién puede unirse
Debes tener 21 años o más y dar datos verdaderos. Puedes tener una sola cuenta. El personal de la lotería y quienes viven en su hogar no pueden ganar premios.

## 2. Tu cuenta
No compartas tu contraseña. Podemos suspender una cuenta que se use para adivinar números de boletos, ingresar boletos ajenos o cobrar bonos con varios nombres.

## 3. Boletos
Ingresa solo boletos tuyos, estando dentro del estado. Cada boleto cuenta una vez. Ingresarlo no revisa ni cobra su propio premio. Si un boleto se cancela, retiramos lo que haya sumado.

## 4. Puntos
Los puntos no tienen valor en efectivo y no se pueden vender ni pasar a otra cuenta. Vencen al final del mes, 12 meses después de ganarlos. Podemos corregir un saldo erróneo, y la corrección aparecerá en tu historial.

## 5. Recompensas y sorteos
Las recompensas se ofrecen hasta agotar existencias. Cada sorteo tiene sus propias reglas oficiales. Quien gane debe acreditar su identidad y cobrar en un plazo de 180 días. Los impuestos corren por su cuenta.

## 6. Dejar el club
Puedes tomar una pausa, excluirte o cerrar tu cuenta en cualquier momento. Nadie puede acortar una pausa ni una exclusión.

## 7. Cambios
Cuando estos términos cambien, tendrán una versión y una fecha nuevas. Si este sitio difiere de los registros oficiales de la lotería, prevalecen los registros.

${SAMPLE.es}`,
};

export const LOUNGE_TERMS: Localised = {
  en: `These terms add to the [club's terms](/media/terms_conditions) when you use the Lucky Lounge.

**No purchase is necessary to enter or win a sweepstakes. A purchase does not improve an entry's chance.**

## 1. Tokens
Tokens are for use in the Lucky Lounge alone. They have no cash value, do not expire, and cannot be turned back into points.

## 2. Buying
You must have verified your identity, and be inside the state. You may spend up to $100 a day, and may set yourself a lower limit. A refund or chargeback takes its tokens back.

## 3. Games
Each result is drawn at random from the game's published pay table when you play. Game prizes are paid in tokens.

## 4. Sweepstakes
You may spend up to 1,440 tokens a day on entries, and claim one free entry in each drawing. The odds depend on the number of entries. A prize must be claimed within 180 days.

${SAMPLE.en}`,
  es: `Estos términos se suman a los [términos del club](/media/terms_conditions) cuando usas Lucky Lounge.

**No es necesario comprar para participar en un sorteo ni para ganar. Una compra no mejora la probabilidad de una participación.**

## 1. Fichas
Las fichas solo se usan en Lucky Lounge. No tienen valor en efectivo, no vencen y no se pueden volver a convertir en puntos.

## 2. Compras
Debes haber verificado tu identidad y estar dentro del estado. Puedes gastar hasta $100 al día y fijarte un límite menor. Un reembolso o contracargo retira sus fichas.

## 3. Juegos
Cada resultado se obtiene al azar de la tabla de premios publicada en el momento de jugar. Los premios de los juegos se pagan en fichas.

## 4. Sorteos
Puedes gastar hasta 1,440 fichas al día en participaciones y pedir una gratis en cada sorteo. Las probabilidades dependen del número de participaciones. Los premios deben cobrarse en un plazo de 180 días.

${SAMPLE.es}`,
};

export const PRIVACY: Localised = {
  en: `This policy says what the Players Club knows about you, why, and what you can do about it.

## What we keep
- Your name, email address and date of birth, and the address and phone number that you choose to give.
- The tickets that you enter, your points and tokens, and what you spend them on.
- The messages that you send us.

## Why
To run your account, check that you may play, award prizes and prevent fraud. We send offers only if you ask for them, and each has a link to stop them.

## Who else sees it
We do not sell your details. Our identity and payment providers get what they need for their task, and we never see your card number. A partner's page sees only what you allow it.

## Cookies
Our cookies keep you signed in, recognize your browser at sign-in, remember your language and carry a message to the next page. This site has no advertising trackers.

## Your choices
In your settings you can correct your details, download your data, or have it erased. Records of points and drawings are then kept without your name, and a self-exclusion stays in force.

${SAMPLE.en}`,
  es: `Esta política explica qué sabe de ti el Club de Jugadores, para qué, y qué puedes hacer al respecto.

## Qué guardamos
- Tu nombre, correo y fecha de nacimiento, y la dirección y el teléfono que decidas darnos.
- Los boletos que ingresas, tus puntos y fichas, y en qué los gastas.
- Los mensajes que nos envías.

## Para qué
Para administrar tu cuenta, comprobar que puedes jugar, entregar premios y prevenir fraudes. Solo enviamos ofertas si las pides, y todas traen un enlace para dejar de recibirlas.

## Quién más los ve
No vendemos tus datos. Nuestros proveedores de identidad y de pagos reciben lo que necesitan para su tarea, y nunca vemos el número de tu tarjeta. La página de un socio solo ve lo que tú le permitas.

## Cookies
Nuestras cookies mantienen tu sesión, reconocen tu navegador al entrar, recuerdan tu idioma y llevan un aviso a la página siguiente. Este sitio no tiene rastreadores publicitarios.

## Tus opciones
En tu configuración puedes corregir tus datos, descargarlos o pedir que se borren. Los registros de puntos y sorteos se conservan entonces sin tu nombre, y una autoexclusión sigue vigente.

${SAMPLE.es}`,
};
