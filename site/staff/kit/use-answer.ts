import { useEffect, useState } from "react";
import { problemIn } from "#shared/client/request.ts";
import type { Answer, CallName, Input } from "#shared/contracts/index.ts";
import type { Problem } from "#shared/contracts/refusals.ts";
import { news, staffCall } from "./staff-call.ts";

export type ReadCall = Extract<CallName, `GET ${string}`>;

export interface Loading<Value> {
  /** While a newer answer is on its way, the last one stays. */
  answer: Value | undefined;
  /** Empty where the club did not answer. */
  problem: Partial<Problem> | null;
  isStale?: boolean;
  reload(): void;
}

/** Reads now, when the input changes, and after every change made from this page. Null input reads nothing. */
export function useAnswer<Name extends ReadCall>(name: Name, input: Input<Name> | null): Loading<Answer<Name>> {
  const [round, setRound] = useState(0);
  const [last, setLast] = useState<{ asked?: string; answer?: Answer<Name>; problem?: Partial<Problem> }>({});
  const asked = JSON.stringify([name, input, round]);

  useEffect(() => {
    const [call, given] = JSON.parse(asked) as [Name, Input<Name> | null];
    if (!given) return;
    let isWanted = true;
    staffCall(call, given).then(
      (answer) => isWanted && setLast({ asked, answer }),
      (error: unknown) => isWanted && setLast({ asked, problem: problemIn(error) ?? {} }),
    );
    return () => {
      isWanted = false;
    };
  }, [asked]);

  useEffect(() => {
    const readAgain = (): void => setRound((before) => before + 1);
    // Shapes come from the contracts, which no change alters.
    if (name !== "GET /staff/shapes") news.addEventListener("changed", readAgain);
    return () => news.removeEventListener("changed", readAgain);
  }, [name]);

  const isStale = input !== null && last.asked !== asked;
  const problem = isStale ? null : (last.problem ?? null);
  return { answer: last.answer, problem, isStale, reload: () => setRound(round + 1) };
}

export const useShapes = (call: CallName): Loading<Answer<"GET /staff/shapes">> =>
  useAnswer("GET /staff/shapes", { query: { call } });
