import { ArrowDown, ArrowUp, type IconNode, Plus, Trash2 } from "lucide";
import { Fragment, type ReactNode, useState } from "react";
import type { Shape } from "#shared/contracts/shape.ts";
import { findWords } from "#shared/i18n/staff/words.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { say, text } from "../context.ts";
import { labelOf } from "../wording.ts";
import { Entries } from "./Entry.tsx";
import type { FieldProps } from "./field-props.ts";
import { ImageField } from "./ImageField.tsx";
import { Picker } from "./Picker.tsx";
import {
  CheckField,
  ChoiceField,
  ChoicesField,
  InstantField,
  NumberField,
  NumbersField,
  TextField,
} from "./simple-fields.tsx";
import { fieldsOf, type Group, holdsOnlyDefaults, mayBeEmpty, startingValue } from "./values.ts";
import { WordingField } from "./WordingField.tsx";

const required = (shape: Shape): Shape => ({ ...shape, nullable: false, optional: false, default: undefined });

/** The control for a value of any shape. */
export function Field(props: FieldProps): ReactNode {
  const { shape, path, form } = props;
  const Own = findWords([form.controls], path);
  if (Own) return <Own {...props} />;
  switch (shape.kind) {
    case "wording":
      return <WordingField {...props} shape={shape} />;
    case "text":
      if (shape.control === "hidden") return null;
      if (shape.control === "image") return <ImageField {...props} />;
      return shape.control === "instant" ? (
        <InstantField {...props} shape={shape} />
      ) : (
        <TextField {...props} shape={shape} />
      );
    case "number":
      return shape.picks ? <Picker {...props} list={shape.picks} /> : <NumberField {...props} shape={shape} />;
    case "boolean":
      return <CheckField {...props} />;
    case "choice":
      return <ChoiceField {...props} shape={shape} />;
    case "list": {
      const { item } = shape;
      if (item.kind === "choice") return <ChoicesField {...props} shape={shape} options={item.options} />;
      if (item.kind !== "number") return <ListField {...props} shape={shape} />;
      return item.picks ? <Picker {...props} list={item.picks} /> : <NumbersField {...props} shape={shape} />;
    }
    case "group":
    case "variants":
      return <GroupField {...props} />;
    default:
      return null;
  }
}

/** A group's fields; for variants, after the choice between them. */
export function Fields({ shape, path, value, onChange, form }: Omit<FieldProps, "label">): ReactNode {
  const group = value as Group;
  const at = (name: string): Omit<FieldProps, "shape"> => {
    const inner = path ? `${path}.${name}` : name;
    return {
      form,
      path: inner,
      label: labelOf(form.words, inner),
      value: group[name],
      siblings: group,
      onChange: (change) => onChange((before) => ({ ...(before as Group), [name]: change(Object(before)[name]) })),
    };
  };
  /** Fields that the two variants have alike keep what was typed. */
  function switchTo(by: string, tag: unknown): unknown {
    const [before, after] = [fieldsOf(shape, group), fieldsOf(shape, { [by]: tag })];
    const kept = Object.entries(group).filter(([name]) => JSON.stringify(before[name]) === JSON.stringify(after[name]));
    return startingValue(required(shape), { ...Object.fromEntries(kept), [by]: tag });
  }
  const variant = shape.kind === "variants" ? group[shape.by] : "";
  return (
    <div className="fields">
      {shape.kind === "variants" && (
        <Field
          {...at(shape.by)}
          shape={{ kind: "choice", options: Object.keys(shape.options) }}
          onChange={(change) => onChange(() => switchTo(shape.by, change(variant)))}
        />
      )}
      {Object.entries(fieldsOf(shape, group)).map(([name, field]) => (
        <Fragment key={`${variant} ${name}`}>
          {!path && form.words?.headings?.[name] && <h2 className="wide">{say(form.words.headings[name])}</h2>}
          <Field {...at(name)} shape={field} />
        </Fragment>
      ))}
    </div>
  );
}

/** One that may be left out has a box to tick. */
function GroupField(props: FieldProps): ReactNode {
  const { shape, label, value, onChange } = props;
  const toggle = (
    <label className="check">
      <input
        type="checkbox"
        checked={Boolean(value)}
        onChange={() =>
          onChange((before) => (before ? null : startingValue(required(shape), shape.default ?? undefined)))
        }
      />
      {label}
    </label>
  );
  const isToggled = mayBeEmpty(shape) && !holdsOnlyDefaults(shape);
  if (!isToggled && Object.keys(value as Group).length === 0) return null;
  return (
    <Entries {...props} label={isToggled ? toggle : label} className={value ? "group" : "group off"}>
      {Boolean(value) && <Fields {...props} />}
    </Entries>
  );
}

export function ListField(props: FieldProps<"list">): ReactNode {
  const { shape, path, label, onChange, form } = props;
  const items = props.value as unknown[];
  // An item keeps its key as it moves, and with it what its controls hold.
  const [keys, setKeys] = useState(() => items.map((_, place) => place));
  function rearrange(order: (number | null)[]): void {
    setKeys(order.map((from) => keys[from ?? -1] ?? Math.max(-1, ...keys) + 1));
    onChange((before) =>
      order.map((from) => (from === null ? startingValue(shape.item) : (before as unknown[])[from])),
    );
  }
  const places = items.map((_, place) => place);
  const swap = (upper: number): void => rearrange(places.toSpliced(upper, 2, upper + 1, upper));
  const tool = (name: string, icon: IconNode, disabled: boolean, onClick: () => void): ReactNode => (
    <button type="button" className="icon-button" aria-label={name} title={name} disabled={disabled} onClick={onClick}>
      <Icon shape={icon} />
    </button>
  );

  return (
    <Entries {...props} className="repeated">
      {items.map((value, place) => {
        const name = `${label} ${place + 1}`;
        const item: FieldProps = {
          form,
          value,
          shape: shape.item,
          path: `${path}[${place}]`,
          label: name,
          onChange: (change) =>
            onChange((before) => (before as unknown[]).map((each, at) => (at === place ? change(each) : each))),
        };
        return (
          <fieldset key={keys[place]} className="item" aria-label={name}>
            <div className="item-head">
              <b>{place + 1}</b>
              {tool(text.moveUp(name), ArrowUp, place === 0, () => swap(place - 1))}
              {tool(text.moveDown(name), ArrowDown, place === items.length - 1, () => swap(place))}
              {tool(text.remove(name), Trash2, items.length <= (shape.min ?? 0), () =>
                rearrange(places.toSpliced(place, 1)),
              )}
            </div>
            {shape.item.kind === "group" || shape.item.kind === "variants" ? (
              <Fields {...item} />
            ) : (
              <Field {...item} form={{ ...form, controls: {} }} />
            )}
          </fieldset>
        );
      })}
      {items.length < (shape.max ?? Infinity) && (
        <Button onClick={() => rearrange([...places, null])}>
          <Icon shape={Plus} />
          {text.add(label)}
        </Button>
      )}
    </Entries>
  );
}
