import type { IconNode } from "lucide";
import { type ReactNode, useState } from "react";
import type { CallName } from "#shared/contracts/index.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { CallForm, type CallFormProps } from "./CallForm.tsx";
import { can } from "./context.ts";
import { Modal } from "./layout.tsx";
import { toast } from "./toast.tsx";

interface ActionButtonProps<Name extends CallName> extends Omit<CallFormProps<Name>, "submit"> {
  label: string;
  /** Of the dialog, and of its button, where the label would not do. */
  title?: string;
  submit?: string;
  icon?: IconNode;
  look?: "primary" | "quiet";
  isWide?: boolean;
  /** What will happen. */
  confirm?: ReactNode;
  /** Said once it has. */
  done?: string;
}

/** A call behind a dialog that holds its form. Roles that may not make the call get no button. */
export function ActionButton<Name extends CallName>(props: ActionButtonProps<Name>): ReactNode {
  const { label, title = label, submit = label, icon, look, isWide, confirm, done, onDone, ...form } = props;
  const [isOpen, setOpen] = useState(false);
  if (!can(form.call)) return null;
  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>
        {icon && <Icon shape={icon} />}
        {label}
      </Button>
      {isOpen && (
        <Modal title={title} isWide={isWide} onClose={() => setOpen(false)}>
          {confirm && <p>{confirm}</p>}
          <CallForm
            {...form}
            submit={submit}
            onDone={(answer) => {
              setOpen(false);
              if (done) toast(done);
              onDone?.(answer);
            }}
          />
        </Modal>
      )}
    </>
  );
}
