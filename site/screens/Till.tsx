import { CircleCheck } from "lucide";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { problemIn, randomId, request } from "#shared/client/request.ts";
import type { Answer } from "#shared/contracts/index.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { rewardPagesText } from "#shared/i18n/reward-pages.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Field } from "#shared/ui/Field.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";

interface Checked {
  code: string;
  /** Lets a spend whose answer was lost be sent again. */
  idempotencyKey: string;
  coupon: Answer<"POST /coupon-checks">;
  isSpent?: boolean;
}

/** The key stays in its field: the page stores nothing. A hand scanner types the number and presses Enter. */
export function Till({ language }: { language: Language }): ReactNode {
  const text = rewardPagesText[language].till;
  const form = useRef<HTMLFormElement>(null);
  const [{ checked, error }, setState] = useState<{ checked?: Checked | undefined; error?: string }>({});
  const field = (name: "key" | "code"): HTMLInputElement => form.current?.elements.namedItem(name) as HTMLInputElement;
  const options = (): { language: Language; token: string } => ({ language, token: field("key").value.trim() });

  // biome-ignore lint/correctness/useExhaustiveDependencies: on arrival
  useEffect(() => {
    // A set-up link carries the key after "#", which a browser sends to nobody.
    if (!location.hash) return;
    field("key").value = location.hash.slice(1);
    history.replaceState(null, "", location.pathname + location.search);
    field("code").focus();
  }, []);

  function fail(failure: unknown, stillChecked?: Checked): void {
    const problem = problemIn(failure);
    if (!problem || problem.status >= 500) setState({ checked: stillChecked, error: text.unreachable });
    else setState({ error: problem.key.startsWith("auth.") ? text.badKey : problem.title });
  }

  function check(): void {
    const code = field("code").value;
    setState({});
    // The next scan replaces this one.
    field("code").select();
    request("POST /coupon-checks", { body: { code } }, options()).then(
      (coupon) => code === field("code").value && setState({ checked: { code, coupon, idempotencyKey: randomId() } }),
      fail,
    );
  }

  function spend(good: Checked): void {
    const { code, idempotencyKey } = good;
    request("POST /coupon-spends", { body: { code } }, { ...options(), idempotencyKey }).then(
      () => {
        setState({ checked: { ...good, isSpent: true } });
        field("code").value = "";
        field("code").focus();
      },
      (failure) => fail(failure, good),
    );
  }

  return (
    <form
      ref={form}
      method="dialog"
      onInput={() => setState({})}
      onSubmit={(event) => {
        event.preventDefault();
        check();
      }}
    >
      <Field name="key" label={text.key} type="password" autoComplete="current-password" required />
      <Field name="code" label={text.code} inputMode="numeric" autoComplete="off" maxLength={200} required />
      <Button type="submit" look={checked && !checked.isSpent ? undefined : "primary"}>
        {text.check}
      </Button>
      <div role="status">
        {checked && (
          <div className="notice success">
            <Icon shape={CircleCheck} />
            <div>
              <p>{checked.isSpent ? text.spent : text.valid}</p>
              <b>{inLanguage(checked.coupon.title, language)}</b>
              <p>{inLanguage(checked.coupon.summary, language)}</p>
            </div>
          </div>
        )}
      </div>
      {error && <Notice isError>{error}</Notice>}
      {checked && !checked.isSpent && (
        <Button look="primary" onClick={() => spend(checked)}>
          {text.spend}
        </Button>
      )}
    </form>
  );
}
