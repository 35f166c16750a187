import { type CSSProperties, type ReactNode, useState } from "react";
import type { Board } from "#shared/contracts/results.ts";

const COLUMNS = 10;
const MOST_CELLS = 100;

/**
 * The latest draw, in either layout. The reveal is all CSS: each ball waits its turn, shows large in the
 * middle, and flies to its place. A screen reader gets the numbers as a sentence instead.
 */
export function Balls({ board: { rules, layout, results } }: { board: Board }): ReactNode {
  const [latest] = results;
  const numbers = latest?.numbers ?? [];
  const draw = `${latest?.drawNumber} ${latest?.drawnAt ?? latest?.date}`;
  const [drawAtFirst] = useState(draw);
  const isRevealing = draw !== drawAtFirst && !latest?.corrected;

  const span = rules ? rules.max - rules.min + 1 : 0;
  const isGrid = rules && layout === "multiple" && !rules.repeats && span <= MOST_CELLS;
  const cells = isGrid ? [...Array(span)].map((_, place) => rules.min + place) : numbers;
  const rows = Math.ceil(span / COLUMNS);
  const isDense = isGrid ? rows > 8 : cells.length > 20 || (cells.length > 5 && cells.length < 9);

  function cell(number: number, place: number): ReactNode {
    const turn = isGrid ? numbers.indexOf(number) : place;
    const flight = {
      zIndex: turn + 1,
      "--turn": `${turn}`,
      "--from": isGrid
        ? `${((COLUMNS - 1) / 2 - (place % COLUMNS)) * 100}%,${((rows - 1) / 2 - Math.floor(place / COLUMNS)) * 100}%`
        : "0",
    };
    return (
      <div key={place} className="cell">
        <i>{isGrid && number}</i>
        {turn >= 0 && (
          <span style={isRevealing ? (flight as CSSProperties) : undefined}>
            <b part="ball">{number}</b>
          </span>
        )}
      </div>
    );
  }

  return (
    <div className="field" aria-hidden="true">
      <div key={draw} className={`${isGrid ? "grid" : "run"}${isDense ? " dense" : ""}${isRevealing ? " reveal" : ""}`}>
        {cells.map(cell)}
      </div>
    </div>
  );
}
