import { Inbox } from "lucide";
import type { ReactNode } from "react";
import { listText } from "#shared/i18n/lists.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { language, text } from "./context.ts";
import type { Loading } from "./use-answer.ts";

/** The loading and error states of anything that is read. */
export function Loaded<Value>({
  from,
  children,
}: {
  from: Loading<Value>;
  children(answer: Value): ReactNode;
}): ReactNode {
  if (from.answer !== undefined) return children(from.answer);
  if (!from.problem) {
    return (
      <div className="skeleton" role="status" aria-busy>
        <span className="spoken">{text.loading}</span>
      </div>
    );
  }
  return (
    <div className="empty">
      <Notice isError>{from.problem.title ?? listText[language].failed}</Notice>
      <Button onClick={from.reload}>{listText[language].tryAgain}</Button>
    </div>
  );
}

export function Empty({ children, action }: { children: ReactNode; action?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <Icon shape={Inbox} />
      <p>{children}</p>
      {action}
    </div>
  );
}
