import type { KeyboardEvent, ReactNode } from "react";

interface TabsProps<Key extends string> {
  /** The id of the element with the `tabpanel` role. Each tab's own id is `${panelId}-${key}`. */
  panelId: string;
  label: string;
  keys: readonly Key[];
  names: Record<Key, string>;
  selected: Key;
  onSelect(key: NoInfer<Key>): void;
}

export function Tabs<Key extends string>({
  panelId,
  label,
  keys,
  names,
  selected,
  onSelect,
}: TabsProps<Key>): ReactNode {
  function moveByKey(event: KeyboardEvent<HTMLElement>): void {
    const place = keys.indexOf(selected);
    const target = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const tab = [...event.currentTarget.children].at(target % keys.length) as HTMLElement;
    tab.focus();
    tab.click();
  }

  return (
    <div className="tabs" role="tablist" aria-label={label} onKeyDown={moveByKey}>
      {keys.map((key) => (
        <button
          key={key}
          id={`${panelId}-${key}`}
          type="button"
          role="tab"
          part="tab"
          aria-selected={key === selected}
          aria-controls={panelId}
          tabIndex={key === selected ? 0 : -1}
          onClick={() => onSelect(key)}
        >
          {names[key]}
        </button>
      ))}
    </div>
  );
}
