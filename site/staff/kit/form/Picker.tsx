import { Search, X } from "lucide";
import { type ReactNode, useState } from "react";
import type { Localised } from "#shared/i18n/language.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { say, text } from "../context.ts";
import { PausingInput } from "../FilterBar.tsx";
import { Empty, Loaded } from "../Loaded.tsx";
import { Modal } from "../layout.tsx";
import { type Loading, useAnswer } from "../use-answer.ts";
import { Entries } from "./Entry.tsx";
import type { FieldProps } from "./field-props.ts";
import { mayBeEmpty } from "./values.ts";

const LISTED = 100;

type Found = { items: { id: number; name: string | Localised }[]; total: number };

/** `list` is a call's name, and may end in a query that narrows it. */
function useList(list: string, query: object | null): Loading<Found> {
  const [call, narrowing] = list.split("?");
  const always = { ...Object.fromEntries(new URLSearchParams(narrowing)), size: LISTED };
  return useAnswer(call as "GET /staff/games", query && { query: { ...query, ...always } });
}

/** One id, or a list of them, chosen by name from a list call. */
export function Picker(props: FieldProps & { list: string }): ReactNode {
  const { shape, list, label, path, value, onChange } = props;
  const isMany = shape.kind === "list";
  const chosen = [value ?? []].flat() as number[];
  const [search, setSearch] = useState<string | null>(null);
  const named = useList(list, chosen.length > 0 ? { ids: chosen.slice(0, LISTED).join() } : null);
  const found = useList(list, search === null ? null : { q: search });
  const known = [...(named.answer?.items ?? []), ...(found.answer?.items ?? [])];
  const nameOf = (id: number): string => say(known.find((item) => item.id === id)?.name ?? String(id));
  const required = !mayBeEmpty(shape) && (!isMany || Boolean(shape.min));

  function toggle(id: number): void {
    const next = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id];
    onChange(() => (isMany ? next : (next.at(-1) ?? null)));
  }

  return (
    <Entries {...props} className={isMany ? "" : "narrow"} isOptional={mayBeEmpty(shape) && !isMany}>
      <div className="chips" data-missing={required && chosen.length === 0 ? path : undefined}>
        {chosen.map((id) => (
          <span key={id} className="chip">
            {nameOf(id)}
            <button
              type="button"
              className="icon-button"
              aria-label={text.remove(nameOf(id))}
              onClick={() => toggle(id)}
            >
              <Icon shape={X} />
            </button>
          </span>
        ))}
        <Button onClick={() => setSearch("")}>
          <Icon shape={Search} />
          {text.choose}
          <span className="spoken">: {label}</span>
        </Button>
      </div>
      {search !== null && (
        <Modal title={label} onClose={() => setSearch(null)}>
          <div className="entry">
            <PausingInput type="search" aria-label={text.search} placeholder={text.search} onPause={setSearch} />
          </div>
          <Loaded from={found}>
            {({ items, total }) => (
              <div className="picks">
                {isMany && items.length > 1 && (
                  <Button
                    look="quiet"
                    onClick={() => onChange(() => [...new Set([...chosen, ...items.map(({ id }) => id)])])}
                  >
                    {text.chooseAll}
                  </Button>
                )}
                {items.map(({ id, name }) => (
                  <label key={id} className="check">
                    <input
                      type={isMany ? "checkbox" : "radio"}
                      checked={chosen.includes(id)}
                      onChange={() => toggle(id)}
                    />
                    {say(name)} <small>{id}</small>
                  </label>
                ))}
                {items.length === 0 && <Empty>{text.noMatches}</Empty>}
                {total > items.length && <p className="hint">{text.moreMatches}</p>}
              </div>
            )}
          </Loaded>
          <Button look="primary" onClick={(event) => event.currentTarget.closest("dialog")?.close()}>
            {text.done}
          </Button>
        </Modal>
      )}
    </Entries>
  );
}
