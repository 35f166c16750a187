import { useEffect, useRef, useState } from "react";
import { problemIn } from "#shared/client/request.ts";
import type { Problem } from "#shared/contracts/refusals.ts";

export interface Asked<Value> {
  /** The latest answer, which stays while the next is on its way. */
  value: Value | undefined;
  isLoading: boolean;
  /** `problem` is missing where the club did not answer. */
  failure: { problem: Problem | undefined } | undefined;
  reload(): void;
}

/** Asks again whenever `question` changes. An answer that came with the page spares the first asking. */
export function useAnswer<Value>(question: string, ask: () => Promise<Value>, first?: Value): Asked<Value> {
  const [reloads, setReloads] = useState(0);
  const asking = `${reloads} ${question}`;
  const [state, setState] = useState<Partial<Asked<Value>> & { to?: string }>(
    first ? { value: first, to: asking } : {},
  );
  const isAnswered = useRef(Boolean(first));

  // biome-ignore lint/correctness/useExhaustiveDependencies: the question stands for all that `ask` reads
  useEffect(() => {
    if (isAnswered.current) {
      isAnswered.current = false;
      return;
    }
    let isCurrent = true;
    ask().then(
      (value) => isCurrent && setState({ value, to: asking }),
      (error) => isCurrent && setState(({ value }) => ({ value, failure: { problem: problemIn(error) }, to: asking })),
    );
    return () => {
      isCurrent = false;
    };
  }, [asking]);

  const isLoading = state.to !== asking;
  return {
    value: state.value,
    isLoading,
    failure: isLoading ? undefined : state.failure,
    reload: () => setReloads((count) => count + 1),
  };
}
