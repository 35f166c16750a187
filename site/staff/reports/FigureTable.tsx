import type { ReactNode } from "react";
import type { Figures } from "#shared/contracts/reports.ts";
import type { Figure } from "#shared/rules/reports.ts";
import { showFigure, text } from "./figures.ts";

interface FigureTableProps<Row> {
  label: string;
  /** Of the first column. */
  heading: string;
  figures: readonly Figure[];
  rows: Row[];
  keyOf(row: Row): string;
  head(row: Row): ReactNode;
}

export function FigureTable<Row extends Figures>(props: FigureTableProps<Row>): ReactNode {
  const { label, heading, figures, rows, keyOf, head } = props;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach
    <section className="figure-table" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            {figures.map((name) => (
              <th key={name} scope="col">
                {text.figures[name]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              <th scope="row">{head(row)}</th>
              {figures.map((name) => (
                <td key={name} data-label={text.figures[name]}>
                  {showFigure(name, row[name])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
