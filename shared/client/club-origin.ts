/** Our scripts are always served by the club, on its own pages and on partners'. */
export let clubOrigin = new URL(import.meta.url).origin;

/** For rendering a partner's widget on the server, where no script's address says where the club is. */
export function withClubOrigin<Result>(origin: string, render: () => Result): Result {
  const before = clubOrigin;
  clubOrigin = origin;
  try {
    return render();
  } finally {
    clubOrigin = before;
  }
}

/** On the club's site a cookie signs the player in. Anywhere else, a partner's tokens do. */
export const isClubSite = globalThis.location?.origin === clubOrigin;
