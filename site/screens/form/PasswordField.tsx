import { type ComponentProps, type ReactNode, useState } from "react";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Field } from "#shared/ui/Field.tsx";

export function PasswordField({
  language,
  children,
  ...field
}: ComponentProps<typeof Field> & { language: Language }): ReactNode {
  const text = formText[language];
  const [isRevealed, setRevealed] = useState(false);
  return (
    <div className="with-reveal">
      <Field
        type={isRevealed ? "text" : "password"}
        autoComplete="current-password"
        autoCapitalize="none"
        required
        {...field}
      >
        <Button look="quiet" aria-controls={field.name} onClick={() => setRevealed(!isRevealed)}>
          {isRevealed ? text.hide : text.show}
        </Button>
        {children}
      </Field>
    </div>
  );
}

/** Tells a password manager which account a password belongs to. */
export function Username({ email }: { email: string }): ReactNode {
  return <input type="email" name="username" autoComplete="username" value={email} readOnly hidden />;
}
