import { type ReactNode, useEffect, useState } from "react";
import { request } from "#shared/client/request.ts";
import type { Input } from "#shared/contracts/index.ts";
import type { Shape } from "#shared/contracts/shape.ts";
import type { StaffSession } from "#shared/contracts/staff.ts";
import { accessText } from "#shared/i18n/staff/access.ts";
import { sitePath } from "#shared/rules/site-path.ts";
import { text as kit, language, session } from "../kit/context.ts";
import { Form } from "../kit/form/Form.tsx";
import { Modal } from "../kit/layout.tsx";
import { news } from "../kit/staff-call.ts";

const text = accessText[language];

/** A stranger cannot ask for shapes, so the two forms that are open to one have theirs here. */
export const CREDENTIALS: Record<string, Shape> = {
  password: { kind: "text", control: "secret" },
  code: { kind: "text", minLength: 1 },
};
const SHAPE: Shape = { kind: "group", fields: { email: { kind: "text", control: "email" }, ...CREDENTIALS } };

function SignInForm({ email, onDone }: { email?: string; onDone(signedIn: StaffSession): void }): ReactNode {
  async function signIn(body: unknown): Promise<undefined> {
    onDone(await request("POST /staff/session", { body } as Input<"POST /staff/session">, { language }));
  }
  return (
    <>
      <Form shape={SHAPE} initial={{ email }} words={text.words} submit={text.signIn} onSubmit={signIn} />
      <p className="hint">{text.lostPhone}</p>
    </>
  );
}

export function SignIn(): ReactNode {
  const next = sitePath(new URLSearchParams(location.search).get("next")) ?? "/staff";
  return <SignInForm onDone={() => location.replace(next)} />;
}

/** Over the page, so that a form that was being filled in survives. */
export function SignInAgain(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const open = (): void => setOpen(true);
    news.addEventListener("lapsed", open);
    return () => news.removeEventListener("lapsed", open);
  }, []);

  function carryOn({ id, role }: StaffSession): void {
    // What waits was asked for by someone else, or under another role.
    if (id !== session.id || role !== session.role) location.reload();
    else news.dispatchEvent(new Event("signedIn"));
    setOpen(false);
  }

  return (
    isOpen && (
      <Modal title={kit.signInAgain} onClose={() => location.reload()}>
        <p>{kit.signInAgainIntro}</p>
        <SignInForm email={session.email} onDone={carryOn} />
      </Modal>
    )
  );
}
