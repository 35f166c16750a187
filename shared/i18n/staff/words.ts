import type { Localised } from "../language.ts";

type Entries = Record<string, string | Localised>;

/**
 * What a form or table calls its fields and their values. A key is a field's name, or the end of its path
 * where the name is not enough: `prizes.name`, or `status.held` for a value.
 */
export interface Words {
  fields?: Entries;
  hints?: Entries;
  values?: Entries;
  /** A heading to stand before a field, by the field's whole path. */
  headings?: Entries;
}

/** For long lists of short words, which are easiest to keep in step side by side. */
export function inBoth(pairs: Record<string, [en: string, es: string]>): Record<string, Localised> {
  return Object.fromEntries(Object.entries(pairs).map(([key, [en, es]]) => [key, { en, es }]));
}

/** The entry for the longest ending of the path that any of the catalogues has. Earlier catalogues win. */
export function findWords<Entry = string | Localised>(
  catalogues: (Record<string, Entry> | undefined)[],
  path: string,
): Entry | undefined {
  const names = path.replace(/\[\d+\]/g, "").split(".");
  const endings = names.map((_, place) => names.slice(place).join("."));
  for (const entries of catalogues) {
    const key = endings.find((ending) => Object.hasOwn(entries ?? {}, ending));
    if (key) return entries?.[key];
  }
  return undefined;
}

/** What every page falls back on. */
export const commonWords = {
  fields: {
    id: { en: "No.", es: "N.º" },
    q: { en: "Search", es: "Buscar" },
    name: { en: "Name", es: "Nombre" },
    title: { en: "Title", es: "Título" },
    email: { en: "Email", es: "Correo electrónico" },
    password: { en: "Password", es: "Contraseña" },
    role: { en: "Role", es: "Función" },
    status: { en: "Status", es: "Estado" },
    type: { en: "Type", es: "Tipo" },
    kind: { en: "Kind", es: "Clase" },
    language: { en: "Language", es: "Idioma" },
    from: { en: "From", es: "Desde" },
    to: { en: "To", es: "Hasta" },
    reason: { en: "Reason", es: "Motivo" },
    playerId: { en: "Player no.", es: "N.º de jugador" },
    occurredAt: { en: "When", es: "Cuándo" },
    points: { en: "Points", es: "Puntos" },
    tokens: { en: "Tokens", es: "Fichas" },
    currency: { en: "Currency", es: "Moneda" },
  },
  values: {
    en: { en: "English", es: "Inglés" },
    es: { en: "Spanish", es: "Español" },
    points: { en: "Points", es: "Puntos" },
    tokens: { en: "Tokens", es: "Fichas" },
    "role.admin": { en: "Admin", es: "Administración" },
    "role.marketing": { en: "Marketing", es: "Mercadotecnia" },
    "role.support": { en: "Support", es: "Soporte" },
    "role.drawings": { en: "Drawings", es: "Sorteos" },
    "role.auditor": { en: "Auditor", es: "Auditoría" },
  },
} satisfies Words;
