import type { ReactNode } from "react";
import { drawLabel, drawTime, type View } from "./view.ts";

export function EarlierDraws({ view, count }: { view: View; count: number }): ReactNode {
  const { board, text } = view;
  const results = board.results.slice(1, count + 1);
  if (results.length === 0) return count > 0 && <p className="fine">{text.none}</p>;
  return (
    <ol className="draws" aria-label={text.earlier}>
      {results.map((result) => (
        <li key={drawLabel(result) + result.drawnAt + result.date}>
          <b>
            {drawLabel(result)} {result.corrected && text.corrected}
          </b>
          <small>{drawTime(view, result)}</small>
          <p>
            {(board.rules?.repeats ? result.numbers : [...result.numbers].sort((first, second) => first - second)).map(
              (number, place) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a digit game repeats numbers
                <i key={place}>{number} </i>
              ),
            )}
            {result.bonus !== null && <b>+{result.bonus}</b>}
          </p>
        </li>
      ))}
    </ol>
  );
}
