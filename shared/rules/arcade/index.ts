import { dig } from "./dig.ts";
import { drop } from "./drop.ts";
import type { ArcadeGame } from "./game.ts";
import { maze } from "./maze.ts";
import { reels } from "./reels.ts";
import { tumble } from "./tumble.ts";
import { words } from "./words.ts";

export const ARCADE_GAMES: readonly ArcadeGame[] = [words, maze, dig, tumble, drop, reels];
