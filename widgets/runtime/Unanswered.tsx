import { type ReactNode, useEffect } from "react";
import { Button } from "#shared/ui/Button.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import type { Asked } from "./use-answer.ts";

interface UnansweredProps {
  view: {
    text: Record<"loading" | "failed" | "tryAgain", string>;
    emit(name: "players-club-error", detail: { key: string }): void;
  };
  asked: Asked<unknown>;
}

/** What stands in for an answer that has failed, or has not yet come. */
export function Unanswered({ view: { text, emit }, asked }: UnansweredProps): ReactNode {
  const problem = asked.failure?.problem;
  useEffect(() => {
    if (problem) emit("players-club-error", { key: problem.key });
  }, [problem, emit]);

  if (asked.failure) {
    return (
      <div className="empty">
        <Notice isError>{problem?.title ?? text.failed}</Notice>
        <Button onClick={asked.reload}>{text.tryAgain}</Button>
      </div>
    );
  }
  return asked.value ? null : (
    <p className="loading" role="status">
      {text.loading}
    </p>
  );
}
