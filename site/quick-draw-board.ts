import type { Watched } from "#widgets/quick-draw/watch-game.ts";
import type { Visit } from "./visit.ts";

/** What a page renders the widget from. Without a game's number, it is the club's usual quick draw. */
export async function readBoard({ call, problemOf }: Visit, gameId?: number | string): Promise<Watched> {
  try {
    const id = gameId ?? (await call("GET /quick-draw", {})).gameId;
    return { board: await call("GET /games/{id}/board", { params: { id } }) };
  } catch (error) {
    const { status, key } = problemOf(error);
    return status === 404 ? { refusal: key } : { link: "lost" };
  }
}
