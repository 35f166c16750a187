import type { Localised } from "#shared/i18n/language.ts";

export const ABOUT_US: Localised = {
  en: `The Players Club is how Saguaro Lottery says thank you. It is free to join, and it gives every ticket a life after the draw.

## What members get

- **Points for every ticket.** Each dollar earns 10 points, whether the ticket won or not.
- **Second chances.** Eligible tickets go into drawings on their own, with nothing to mail.
- **Rewards.** Spend points on coupons, merchandise and extra entries.
- **The Lucky Lounge.** Play digital games with tokens, or just for fun.

## What we stand for

We run honest games, explain them in plain words, and want you to play only what you can afford. A quarter of every dollar goes to schools, desert trails and rural libraries.

> Saguaro Lottery is invented. It shows what the club looks like with a lottery's own name, games and words.

Ready? [Enter your first ticket](/ticket-entry).`,
  es: `El Club de Jugadores es la forma en que Saguaro Lottery te da las gracias. Unirse es gratis, y cada boleto sigue valiendo después del sorteo.

## Lo que reciben los miembros

- **Puntos por cada boleto.** Cada dólar suma 10 puntos, tenga premio o no.
- **Segundas oportunidades.** Los boletos participantes entran solos a los sorteos, sin enviar nada por correo.
- **Recompensas.** Canjea puntos por cupones, artículos y más participaciones.
- **Lucky Lounge.** Disfruta juegos digitales con fichas, o solo por diversión.

## Lo que nos importa

Ofrecemos juegos honestos, los explicamos con claridad y queremos que juegues solo lo que puedas permitirte. La cuarta parte de cada dólar va a escuelas, senderos del desierto y bibliotecas rurales.

> Saguaro Lottery es inventada. Muestra cómo se ve el club con el nombre, los juegos y las palabras de una lotería.

¿Empezamos? [Ingresa tu primer boleto](/ticket-entry).`,
};

export const FAQ: Localised = {
  en: `Quick answers about joining the club, entering tickets and using your points.

## Your account

### Who can join?
Anyone who is 21 or older. Joining is free, and each person may have one account.

### My activation email has not come.
Look in your spam folder, then ask for another from the sign-in page. Its link works for 30 minutes.

### Why am I locked out?
Five wrong passwords pause sign-in for 15 minutes. Resetting your password lifts the lock at once.

## Tickets

### Which tickets can I enter?
Scratchers, Fast Play, draw game and Quick Draw tickets, winning or not. Each counts once.

### Does entering a ticket check it for a prize?
**No.** Have it checked at a retailer before you throw it away.

### How many can I enter?
Up to 100 a day and 500 a month. The [ticket page](/ticket-entry) shows how many you have left.

## Points and drawings

### When do my points show?
Usually at once. Some games hold them for up to 48 hours.

### Do points expire?
Yes, at the end of the month, 12 months after you earned them. Your oldest points are spent first.

### How will I know if I win a drawing?
We email you, and tell you here when you sign in. You have 180 days to claim.`,
  es: `Respuestas rápidas sobre cómo unirte al club, ingresar boletos y usar tus puntos.

## Tu cuenta

### ¿Quién puede unirse?
Cualquier persona de 21 años o más. Es gratis, y cada persona puede tener una cuenta.

### No me llegó el correo de activación.
Revisa tu carpeta de correo no deseado y pide otro en la página de inicio de sesión. El enlace dura 30 minutos.

### ¿Por qué no puedo entrar?
Cinco contraseñas incorrectas bloquean el acceso por 15 minutos. Si restableces tu contraseña, se desbloquea al instante.

## Boletos

### ¿Qué boletos puedo ingresar?
Raspaditos, juegos rápidos, juegos de sorteo y Quick Draw, con premio o sin él. Cada uno cuenta una vez.

### ¿Al ingresar un boleto se revisa si tiene premio?
**No.** Pide que lo revisen en una tienda antes de tirarlo.

### ¿Cuántos puedo ingresar?
Hasta 100 al día y 500 al mes. La [página de boletos](/ticket-entry) muestra cuántos te quedan.

## Puntos y sorteos

### ¿Cuándo aparecen mis puntos?
Casi siempre al instante. Algunos juegos los retienen hasta 48 horas.

### ¿Los puntos vencen?
Sí, al final del mes, 12 meses después de ganarlos. Primero se gastan los más antiguos.

### ¿Cómo sabré si gané un sorteo?
Te avisamos por correo, y aquí cuando inicies sesión. Tienes 180 días para cobrar.`,
};

export const LOUNGE_FAQ: Localised = {
  en: `How tokens, games and sweepstakes work in the Lucky Lounge.

## Tokens

### How do I get tokens?
Claim 50 free each day, convert points (100 points make 10 tokens), or buy a bundle from $5.

### Can I turn tokens into cash or points?
No. Tokens have no cash value, and converting goes one way. They never expire.

## Games

### Are the odds different when I play for fun?
No. Both ways use the same published pay table.

### I closed a game halfway. Did I lose my prize?
No. The result is settled when you press play, and the game only reveals it.

## Sweepstakes

### Do I have to buy anything?
No. You can claim one free entry in each drawing, with the same chance as any other entry.

### Why do you ask who and where I am?
Entering and buying are only for verified adults who are inside the state.`,
  es: `Cómo funcionan las fichas, los juegos y los sorteos de Lucky Lounge.

## Fichas

### ¿Cómo consigo fichas?
Reclama 50 gratis cada día, convierte puntos (100 puntos dan 10 fichas) o compra un paquete desde $5.

### ¿Puedo cambiar fichas por dinero o puntos?
No. Las fichas no tienen valor en efectivo y la conversión es en un solo sentido. Nunca vencen.

## Juegos

### ¿Cambian las probabilidades si juego por diversión?
No. Ambas formas usan la misma tabla de premios publicada.

### Cerré un juego a la mitad. ¿Perdí mi premio?
No. El resultado se fija al presionar jugar, y el juego solo lo revela.

## Sorteos

### ¿Tengo que comprar algo?
No. Puedes pedir una participación gratis en cada sorteo, con la misma probabilidad que cualquier otra.

### ¿Por qué preguntan quién soy y dónde estoy?
Solo pueden participar y comprar los adultos verificados que estén dentro del estado.`,
};
