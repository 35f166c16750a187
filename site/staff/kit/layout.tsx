import { ArrowLeft, X } from "lucide";
import { type ReactNode, useId } from "react";
import { formText } from "#shared/i18n/form.ts";
import { Dialog } from "#shared/ui/Dialog.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { language } from "./context.ts";

interface ScreenProps {
  title: ReactNode;
  intro?: ReactNode;
  back?: { href: string; label: string };
  actions?: ReactNode;
  children?: ReactNode;
}

/** A page's heading, and the column that its panels stand in. */
export function Screen({ title, intro, back, actions, children }: ScreenProps): ReactNode {
  return (
    <div className="screen">
      <header className="screen-head">
        <div>
          {back && (
            <a className="back" href={back.href}>
              <Icon shape={ArrowLeft} />
              {back.label}
            </a>
          )}
          <h1>{title}</h1>
          {intro && <p className="intro">{intro}</p>}
        </div>
        {actions && <div className="buttons">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function Panel({
  title,
  actions,
  children,
}: {
  title?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <section className="sheet">
      {(title || actions) && (
        <div className="sheet-head">
          {title && <h2>{title}</h2>}
          {actions && <div className="buttons">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

interface ModalProps {
  title: string;
  isWide?: boolean;
  onClose(): void;
  children: ReactNode;
}

export function Modal({ title, isWide, onClose, children }: ModalProps): ReactNode {
  const id = useId();
  return (
    <Dialog className={isWide ? "modal wide" : "modal"} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
      <button
        type="button"
        className="icon-button close"
        aria-label={formText[language].close}
        onClick={(event) => event.currentTarget.closest("dialog")?.close()}
      >
        <Icon shape={X} />
      </button>
    </Dialog>
  );
}

export function Facts({ items }: { items: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="facts">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value ?? "—"}</dd>
        </div>
      ))}
    </dl>
  );
}

export type Tone = "good" | "warn" | "bad" | "plain";

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`tag ${tone}`}>{children}</span>;
}

/** Several stand side by side in a `div` of class `stats`. */
export function Stat({ label, value }: { label: string; value: ReactNode }): ReactNode {
  return (
    <p className="stat">
      <span>{label}</span>
      <b>{value}</b>
    </p>
  );
}
