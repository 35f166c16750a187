// Importers word their faults once, in English and for the command. `{}` stands for any value.
import type { Language } from "../language.ts";

/** The console has a control wherever the command has an option. */
const WITHOUT_OPTIONS: Record<string, string> = {
  "Add --dates mdy (month first) or --dates dmy (day first), or": "Choose the order of dates, or",
  "`import tickets --replace` corrects stored tickets.": "To change it, choose to correct what is already stored.",
  "Add --replace to change it.": "To change it, choose to correct what is already stored.",
  "Add it with `import games` first.": "Add the game first.",
  "Import it with `import games` first.": "Add the game first.",
  "Add it with `import games`.": "Add the game first.",
  "Give it today's with `import rules` first.": "Give it today's first.",
  "give the rules of its time with `import rules`.": "import the number rules of its time.",
  "`import rules` sets them exactly.": "Importing number rules sets them exactly.",
  "name the columns with --columns.": "say what each column holds.",
  "name those with --columns.": "say what each column holds.",
  "--columns can name the column that has it.": "Say which column has it.",
  "Say what each column holds, as in --columns {}bonus": "Say what each column holds.",
  "--columns does not name {}. For example: --columns {}bonus": "No column is chosen for {}.",
  "--columns names {} twice.": "Two columns are chosen for {}.",
  "--send-mail needs SMTP_URL.": "The club has no mail server, so it cannot mail members.",
  "Remove one of them.": "Skip one of them.",
  "Rename that one, or remove it.": "Say what that column holds, or remove it from the file.",
  "Rename the one that ends an exclusion, or": "Say which one ends an exclusion, or",
};

/** Whole sentences come before any that they contain. */
const SPANISH: Record<string, string> = {
  "The server stopped before it had finished. A file is stored whole or not at all, so it is safe to run it again.":
    "El servidor se detuvo antes de terminar. Un archivo se guarda completo o no se guarda, así que puedes repetirlo.",
  "The club does not hold the whole of this file. Upload it again.":
    "El club no tiene este archivo completo. Súbelo de nuevo.",
  "The club has no mail server, so it cannot mail members.":
    "El club no tiene servidor de correo para escribir a los miembros.",
  "this type or these lengths would leave the game's tickets impossible to enter.":
    "con este tipo o estas longitudes sería imposible ingresar los boletos del juego.",
  "the file is empty.": "el archivo está vacío.",
  "this is a workbook or a zip file. Save the sheet as CSV.":
    "es un libro de cálculo o un zip. Guarda la hoja como CSV.",
  "a quotation mark opens here and never closes.": "aquí se abren unas comillas que nunca se cierran.",
  "the row is longer than {} bytes. Look for a quotation mark that never closes, and check that the file is CSV.":
    "la fila pasa de {} bytes. Busca comillas sin cerrar y revisa que el archivo sea CSV.",
  "the row is not valid CSV.": "la fila no es CSV válido.",
  "has {} cells, and the header {}. Put quotation marks round any cell that holds the separator":
    "tiene {} celdas, y el encabezado {}. Pon entre comillas las celdas que contengan el separador",
  ", or say what each column holds.": ", o indica qué contiene cada columna.",
  "means the same as the earlier column {}. Skip one of them.":
    "significa lo mismo que la columna {}. Omite una de las dos.",
  "the header has no such column. It has": "falta esta columna. El encabezado tiene",
  "the file has no such column, but has": "el archivo no tiene esta columna, pero tiene",
  "Say what that column holds, or remove it from the file.": "Indica qué contiene esa columna o quítala del archivo.",
  'Say which one ends an exclusion, or add an empty "until" to exclude everyone for life.':
    'Indica cuál termina la exclusión, o agrega una columna "until" vacía para excluir a todos de por vida.',
  "is empty, and a {} ticket needs it.": "está vacía, y un boleto de tipo {} la necesita.",
  "is empty, but the row gives a set's dates.": "está vacía, pero la fila da las fechas de una serie.",
  "is empty, but the row has the rest of an address.": "está vacía, pero la fila tiene el resto de una dirección.",
  "is empty, and the prize has no label.": "está vacía, y el premio no tiene rótulo.",
  "is empty, and a term in years runs from it.": "está vacía, y el plazo en años corre desde ella.",
  "is empty.": "está vacía.",
  "is not a date.": "no es una fecha.",
  "Write it as 2027-01-31.": "Escríbela como 2027-01-31.",
  "It looks like a spreadsheet's day count: format the column as dates.":
    "Parece un número de serie de la hoja de cálculo: da formato de fecha a la columna.",
  "could be dollars or thousands of dollars. Write it with two decimals or none.":
    "puede ser dólares o miles de dólares. Escríbelo con dos decimales o sin ninguno.",
  "could be {} or": "puede ser {} o",
  "has its day and month in the other order from the rest.": "tiene el día y el mes en orden distinto al resto.",
  "Choose the order of dates, or write dates as": "Elige el orden de las fechas, o escríbelas como",
  "Export the file again with this column formatted as text.":
    "Exporta de nuevo el archivo con esta columna como texto.",
  "is not UTF-8 text. Save the file as": "no es texto UTF-8. Guarda el archivo como",
  "has {} characters, and at most {} fit.": "tiene {} caracteres, y caben {}.",
  "is not a whole number from {} to {}.": "no es un número entero de {} a {}.",
  "is not an amount in dollars, such as 5 or 2.50.": "no es un monto en dólares, como 5 o 2.50.",
  "is more than the limit of": "supera el límite de",
  "is not one of": "no es uno de estos valores:",
  "may hold only letters and digits.": "solo admite letras y dígitos.",
  "may hold only digits.": "solo admite dígitos.",
  "If a spreadsheet has dropped {}, export the column as text.":
    "Si la hoja de cálculo quitó ceros iniciales, exporta la columna como texto.",
  "the club has no game {}. Add the game first.": "el club no tiene el juego {}. Agrégalo primero.",
  "the set ends on {}, before it starts.": "la serie termina el {}, antes de empezar.",
  "an earlier ticket gave set {} other dates.": "un boleto anterior dio otras fechas a la serie {}.",
  "the same ticket number comes earlier with another value here. If a spreadsheet has rounded long numbers, export them as text.":
    "el mismo boleto aparece antes con otro valor aquí. Si la hoja de cálculo redondeó los números largos, expórtalos como texto.",
  "a player has entered this ticket, so its stored value cannot change.":
    "un jugador ya ingresó este boleto, así que no puede cambiar.",
  "this ticket is already stored with another value.": "este boleto ya está guardado con otro valor.",
  "this code is already stored, with other values.": "este código ya está guardado con otros valores.",
  "To change it, choose to correct what is already stored.": "Para cambiarlo, elige corregir lo que ya está guardado.",
  "this code is also on line {}, with other values.": "este código también está en la línea {}, con otros valores.",
  "game {} is also on line {}, with other values.": "el juego {} también está en la línea {}, con otros valores.",
  "is not a path of the club's site. Pages load no pictures from other sites.":
    "no es una ruta del sitio del club. Las páginas no cargan imágenes de otros sitios.",
  "is not an http(s) address or a path of the club's site.":
    "no es una dirección http(s) ni una ruta del sitio del club.",
  "is not odds such as 1 in 3.45, with at most two decimals.":
    "no es una probabilidad como 3.45, con dos decimales como máximo.",
  "has Spanish text, and the game has none in English to go with it.":
    "tiene texto en español, y al juego le falta el inglés.",
  "has {} tags, and there are {} in English.": "tiene {} etiquetas, y hay {} en inglés.",
  "is before the start,": "es anterior al inicio,",
  "a game cannot replace itself.": "un juego no puede reemplazarse a sí mismo.",
  "game {} has another jackpot for {} on an earlier line.":
    "el juego {} tiene otro acumulado para el {} en una línea anterior.",
  "is more than the total,": "es mayor que el total,",
  "the game has this prize on an earlier line. Give each a label of its own.":
    "el juego tiene este premio en una línea anterior. Da a cada uno su propio rótulo.",
  "Game {} loses {} of its stored prizes, which the file does not list.":
    "El juego {} pierde {} de sus premios, que no están en el archivo.",
  "is not a phone number of ten digits.": "no es un teléfono de diez dígitos.",
  "is not a country.": "no es un país.",
  "is not a state of": "no es un estado de",
  "is not an email address.": "no es una dirección de correo.",
  "is not a name: up to {} letters, spaces and": "no es un nombre: hasta {} letras, espacios y",
  "this address came earlier, in this file or another, with another name, birth date, balance or status.":
    "esta dirección ya apareció, en este archivo o en otro, con otro nombre, fecha de nacimiento, saldo o estado.",
  "a row needs an email address, or a first name, last name and birth date.":
    "una fila necesita un correo, o nombre, apellido y fecha de nacimiento.",
  "looks like a total or a divider. Remove this row.": "parece un total o un separador. Quita esta fila.",
  "must have {} to {} characters, apart from spaces and dashes.":
    "debe tener de {} a {} caracteres, sin contar espacios ni guiones.",
  'is not "single", "shared" or a number of players.': 'no es "single", "shared" ni un número de jugadores.',
  "there is no promo code activity": "no existe la actividad de códigos",
  "is needed: the code would earn nothing.": "es necesaria: el código no daría nada.",
  "game {} has no draws.": "el juego {} no tiene sorteos.",
  "game {} has other rules from the same day on an earlier line.":
    "el juego {} tiene otras reglas desde el mismo día en una línea anterior.",
  "Game {} has no number rules. Give it today's first.":
    "El juego {} no tiene reglas de números. Dale primero las actuales.",
  "If the row is right, import the number rules of its time.":
    "Si la fila es correcta, importa las reglas de su época.",
  "there is no header that names the date and the numbers.": "ningún encabezado nombra la fecha y los números.",
  "Say what each column holds.": "Indica qué contiene cada columna.",
  "No column is chosen for the date.": "Falta elegir la columna de la fecha.",
  "No column is chosen for the numbers.": "Falta elegir las columnas de los números.",
  "is not a time such as 7:30 PM, 19:30, Midday or Evening.": "no es una hora como 7:30 PM, 19:30, Midday o Evening.",
  "Skipped rows with no numbers:": "Filas omitidas por no tener números:",
  "The file holds no polygon. A boundary drawn as a line must be made into one.":
    "El archivo no tiene ningún polígono. Un límite trazado como línea debe convertirse en uno.",
  "is scientific notation: a spreadsheet has rounded the number, and its digits are lost.":
    "está en notación científica: la hoja de cálculo redondeó el número y sus dígitos se perdieron.",
  "has been formatted as a number.": "tiene formato de número.",
  "has {} characters, and this game's {} tickets have at least":
    "tiene {} caracteres, y los boletos de tipo {} de este juego tienen como mínimo",
  "has {} characters, and this game's {} tickets have at most":
    "tiene {} caracteres, y los boletos de tipo {} de este juego tienen como máximo",
  "has {} characters, and this game's {} tickets have":
    "tiene {} caracteres, y los boletos de tipo {} de este juego tienen",
  "is not valid here.": "no es válido aquí.",
  "someone born on {} is under {}.": "quien nació el {} es menor de {} años.",
  "someone born on {} cannot be a member.": "quien nació el {} no puede ser miembro.",
  "is not a multiplier such as 2 or 2X.": "no es un multiplicador como 2 o 2X.",
  "is not a list of numbers such as": "no es una lista de números como",
  "A spreadsheet may have turned them into a date.": "Puede que la hoja de cálculo los haya convertido en fecha.",
  "The game draws {} numbers, and there are": "El juego sortea {} números, y hay",
  "is outside the game's range of {} to": "está fuera del rango del juego, de {} a",
  "is outside the bonus range of {} to": "está fuera del rango de la bola adicional, de {} a",
  "is there twice.": "está dos veces.",
  "is in the future.": "está en el futuro.",
  "this is TopoJSON. Export it as GeoJSON.": "es TopoJSON. Expórtalo como GeoJSON.",
  "is not a longitude and a latitude.": "no es una longitud y una latitud.",
  "GeoJSON puts the longitude first.": "GeoJSON pone primero la longitud.",
  "the ring does not end where it began, so part of it may be missing.":
    "el contorno no termina donde empieza; puede faltar una parte.",
  "Polygons: {}. Positions:": "Polígonos: {}. Posiciones:",
};

function rewriter(phrases: Record<string, string>): (text: string) => string {
  const rules = Object.entries(phrases).map(([phrase, wording]) => {
    const pattern = phrase.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replaceAll("{}", "(.+?)");
    let place = 0;
    return [new RegExp(pattern), wording.replaceAll("{}", () => `$${++place}`)] as const;
  });
  return (text) => rules.reduce((sofar, [pattern, wording]) => sofar.replace(pattern, wording), text);
}

const [withoutOptions, inSpanish] = [rewriter(WITHOUT_OPTIONS), rewriter(SPANISH)];

/** An importer's fault or note, as the console says it. A sentence that has no Spanish here stays in English. */
export function forConsole(sentences: string, language: Language): string {
  const english = withoutOptions(sentences);
  return (language === "es" ? inSpanish(english) : english).replace(/^./, (first) => first.toUpperCase());
}
