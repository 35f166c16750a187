import { ChevronLeft, ChevronRight } from "lucide";
import { type ReactNode, useState } from "react";
import type { Answer, Input } from "#shared/contracts/index.ts";
import type { CallShapes, Shape } from "#shared/contracts/shape.ts";
import { listText } from "#shared/i18n/lists.ts";
import type { Words } from "#shared/i18n/staff/words.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { showValue } from "./cell.tsx";
import { formats, language, text } from "./context.ts";
import { FilterBar } from "./FilterBar.tsx";
import { fieldsOf } from "./form/values.ts";
import { Empty, Loaded } from "./Loaded.tsx";
import { type ReadCall, useAnswer, useShapes } from "./use-answer.ts";
import { useFilters } from "./use-filters.ts";
import { labelOf } from "./wording.ts";

export type RowOf<Name extends ReadCall> = Answer<Name> extends { items: (infer Row)[] } ? Row : never;
export type Column<Row> = (keyof Row & string) | { name: string; cell(row: Row): ReactNode };

interface TableProps<Name extends ReadCall> {
  call: Name;
  /** What is set here is not offered as a filter. */
  input?: { params?: object; query?: object };
  words?: Words;
  columns: Column<RowOf<Name>>[];
  /** Makes the first cell a link. */
  link?(row: RowOf<Name>): string | null;
  actions?(row: RowOf<Name>): ReactNode;
  empty: ReactNode;
}

interface List {
  items: never[];
  total: number;
  hasMore?: boolean;
}

/** Any list call: its filters come from its query, and the format of its cells from its answer. */
export function Table<Name extends ReadCall>(props: TableProps<Name>): ReactNode {
  return (
    <div className="listing">
      <Loaded from={useShapes(props.call)}>
        {(shapes) => <Listing key={props.call} {...props} shapes={shapes} />}
      </Loaded>
    </div>
  );
}

function Listing<Name extends ReadCall>({ shapes, ...props }: TableProps<Name> & { shapes: CallShapes }): ReactNode {
  const { call, input, words, empty } = props;
  const [filters, change] = useFilters();
  const [clearings, setClearings] = useState(0);
  const { page: _, size: sizeShape, ...queryFields } = fieldsOf(shapes.query);
  const offered = Object.entries(queryFields).filter(
    ([name, shape]) => !(name in (input?.query ?? {})) && !(shape.kind === "text" && shape.control === "hidden"),
  );
  const chosen = offered.flatMap(([name]) => (filters[name] ? [[name, filters[name]] as const] : []));
  const page = Number(filters.page) || 0;
  const query = { size: sizeShape?.default, ...Object.fromEntries(chosen), page, ...input?.query };
  const list = useAnswer(call, { ...input, query } as Input<Name>);

  function clear(): void {
    change(Object.fromEntries(chosen.map(([name]) => [name, ""])));
    setClearings(clearings + 1);
  }

  function body({ items, total, hasMore }: List): ReactNode {
    if (items.length === 0 && chosen.length === 0 && page === 0) return <Empty>{empty}</Empty>;
    if (items.length === 0) {
      return <Empty action={<Button onClick={clear}>{text.clearFilters}</Button>}>{text.noMatches}</Empty>;
    }
    const { items: itemsShape } = fieldsOf(shapes.answer);
    const first = page * Number(query.size ?? 0);
    const { previous, next, range } = listText[language];
    const turn = (to: number, label: string, icon: typeof ChevronLeft, disabled: boolean): ReactNode => (
      <button
        type="button"
        className="icon-button"
        aria-label={label}
        disabled={disabled}
        onClick={() => change({ page: to ? `${to}` : "" })}
      >
        <Icon shape={icon} />
      </button>
    );
    return (
      <div aria-busy={list.isStale}>
        <Rows {...props} items={items} fields={fieldsOf(itemsShape?.kind === "list" ? itemsShape.item : null)} />
        {total > items.length && (
          <div className="pager">
            <span role="status">
              {range(formats.number(first + 1), formats.number(first + items.length), formats.number(total))}
              {hasMore && "+"}
            </span>
            {turn(page - 1, previous, ChevronLeft, page === 0)}
            {turn(page + 1, next, ChevronRight, first + items.length >= total)}
          </div>
        )}
      </div>
    );
  }

  return (
    <>
      {offered.length > 0 && (
        <FilterBar key={clearings} fields={offered} filters={filters} words={words} onChange={change} />
      )}
      <Loaded from={list}>{(answer) => body(answer as List)}</Loaded>
    </>
  );
}

function Rows<Name extends ReadCall>(
  props: TableProps<Name> & { items: RowOf<Name>[]; fields: Record<string, Shape> },
): ReactNode {
  const { items, fields, words, link, actions } = props;
  const columns = props.columns.map((column) => {
    const name = typeof column === "string" ? column : column.name;
    const plain = (row: RowOf<Name>): ReactNode => showValue(Object(row)[name], fields[name], name, words);
    const isFigure = fields[name]?.kind === "number" && !/^id$|Id$|Number$/.test(name);
    return { name, isFigure, label: labelOf(words, name), cell: typeof column === "string" ? plain : column.cell };
  });
  return (
    <table className="rows">
      <thead>
        <tr>
          {columns.map(({ name, label, isFigure }) => (
            <th key={name} scope="col" className={isFigure ? "figure" : undefined}>
              {label}
            </th>
          ))}
          {actions && (
            <th scope="col">
              <span className="spoken">{text.actions}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {items.map((row, place) => (
          <tr key={Object(row).id ?? place}>
            {columns.map(({ name, label, cell, isFigure }, across) => {
              const href = across === 0 && link?.(row);
              return (
                <td key={name} data-label={label} className={isFigure ? "figure" : undefined}>
                  {href ? <a href={href}>{cell(row)}</a> : <div>{cell(row)}</div>}
                </td>
              );
            })}
            {actions && (
              <td className="row-actions">
                <div className="buttons">{actions(row)}</div>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
