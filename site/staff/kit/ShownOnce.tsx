import type { ReactNode } from "react";
import { Button } from "#shared/ui/Button.tsx";
import { Modal } from "./layout.tsx";

interface ShownOnceProps {
  title: string;
  intro: string;
  secret: string;
  /** The button that closes it. */
  saved: string;
  onClose(): void;
}

/** A secret that the club cannot show again. */
export function ShownOnce({ title, intro, secret, saved, onClose }: ShownOnceProps): ReactNode {
  return (
    <Modal title={title} onClose={onClose}>
      <p>{intro}</p>
      <code className="shown-once">{secret}</code>
      <form method="dialog">
        <Button look="primary" type="submit">
          {saved}
        </Button>
      </form>
    </Modal>
  );
}
