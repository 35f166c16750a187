/** Our scripts are always served by the club, on its own pages and on partners'. */
export const clubOrigin = new URL(import.meta.url).origin;

/** On the club's site a cookie signs the player in. Anywhere else, a partner's tokens do. */
export const isClubSite = globalThis.location?.origin === clubOrigin;
