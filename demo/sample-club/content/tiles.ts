import type { ContentInput } from "#shared/contracts/content-records.ts";

const art = (name: string): { imageUrl: string; mobileImageUrl: string } => ({
  imageUrl: `/demo/art/tiles/${name}.svg`,
  mobileImageUrl: `/demo/art/tiles/${name}-phone.svg`,
});

export const SAMPLE_TILES: Extract<ContentInput, { kind: "tile" }>["details"][] = [
  {
    ...art("claim-a-prize"),
    title: { en: "How to claim a prize", es: "Cómo cobrar un premio" },
    summary: {
      en: "Won something? Here is where to go and what to bring.",
      es: "¿Ganaste? Te decimos adónde ir y qué llevar.",
    },
    description: {
      en: `First, **sign the back of your ticket**. Entering a ticket in the club neither checks it nor claims its prize.

| Prize | Where to claim |
| - | - |
| Up to $599 | Any Saguaro Lottery retailer |
| $600 or more | A lottery office, with photo ID |
| A second-chance prize | Here in the club: we email you |

You have **180 days** from the drawing, or from the end of a scratch game, to claim.`,
      es: `Primero, **firma el reverso de tu boleto**. Ingresarlo en el club no lo revisa ni cobra su premio.

| Premio | Dónde cobrarlo |
| - | - |
| Hasta $599 | En cualquier tienda de Saguaro Lottery |
| $600 o más | En una oficina de la lotería, con identificación |
| De segunda oportunidad | Aquí en el club: te avisamos por correo |

Tienes **180 días** para cobrar, desde el sorteo o desde el cierre del raspadito.`,
    },
    button: { text: { en: "Read the FAQs", es: "Ver las preguntas frecuentes" }, url: "/media/faq" },
  },
  {
    ...art("good-causes"),
    title: { en: "Where the money goes", es: "Adónde va el dinero" },
    summary: {
      en: "Every ticket helps schools, trails and libraries across the state.",
      es: "Cada boleto apoya a escuelas, senderos y bibliotecas del estado.",
    },
    description: {
      en: `Of each dollar that players spend with our sample lottery:

- **64 cents** goes back to players as prizes.
- **25 cents** goes to schools, desert trails and rural libraries.
- **7 cents** goes to the local shops that sell tickets.
- **4 cents** runs the games, and funds help for problem gambling.

So a ticket that does not win still does some good close to home.`,
      es: `De cada dólar que se juega en nuestra lotería de muestra:

- **64 centavos** vuelven a los jugadores en premios.
- **25 centavos** van a escuelas, senderos del desierto y bibliotecas rurales.
- **7 centavos** van a las tiendas locales que venden boletos.
- **4 centavos** operan los juegos y financian la ayuda contra el juego problemático.

Así, hasta un boleto sin premio hace algo bueno cerca de casa.`,
    },
    button: { text: { en: "More about us", es: "Conócenos mejor" }, url: "/media/about_us" },
  },
  {
    ...art("responsible-play"),
    title: { en: "Keep your bearings", es: "No pierdas el rumbo" },
    summary: {
      en: "A few habits that keep play fun, and where to turn if it is not.",
      es: "Hábitos para jugar con gusto, y adónde acudir si deja de ser así.",
    },
    description: {
      en: `Lottery games are entertainment. Over time they cost more than they pay.

## Before you play

- Decide what you can spend, and stop there.
- Never borrow to play, or try to win back a loss.
- Remember that no number is ever due.

## If you need a rest

In your settings you can take a break of 1 to 30 days, or exclude yourself for 1, 5 or 10 years.

> Call **1-800-GAMBLER** at any hour for free, confidential help, for you or for someone close to you.`,
      es: `La lotería es entretenimiento. Con el tiempo, cuesta más de lo que paga.

## Antes de jugar

- Decide cuánto puedes gastar y no pases de ahí.
- Nunca pidas prestado para jugar ni intentes recuperar lo perdido.
- Recuerda que a ningún número «le toca» salir.

## Si necesitas un descanso

En tu configuración puedes tomar una pausa de 1 a 30 días, o excluirte por 1, 5 o 10 años.

> Llama al **1-800-GAMBLER** a cualquier hora: hay ayuda gratuita y confidencial para ti o para alguien cercano.`,
    },
  },
  {
    ...art("stay-safe"),
    title: { en: "Spot a lottery scam", es: "Reconoce una estafa" },
    summary: {
      en: "A real prize never costs anything to collect.",
      es: "Cobrar un premio de verdad nunca cuesta nada.",
    },
    description: {
      en: `Swindlers borrow the names of lotteries. We will **never**:

- ask for a fee, a gift card or a transfer to release a prize;
- ask for your password, by phone, text or email;
- tell you that you won a drawing that you did not enter.

If a message worries you, do not follow its links. Come to this site yourself and sign in: a real prize shows here.`,
      es: `Los estafadores usan el nombre de las loterías. Nosotros **nunca**:

- pedimos una cuota, una tarjeta de regalo o una transferencia para entregar un premio;
- pedimos tu contraseña por teléfono, mensaje o correo;
- te decimos que ganaste un sorteo en el que no participaste.

Si un mensaje te preocupa, no abras sus enlaces. Entra a este sitio por tu cuenta e inicia sesión: un premio real aparece aquí.`,
    },
  },
];
