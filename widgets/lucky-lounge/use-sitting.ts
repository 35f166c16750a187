import { useEffect, useRef, useState } from "react";
import { lasting } from "#shared/client/storage.ts";
import { isReminderDue, type Sitting, withPlay } from "#shared/rules/sitting.ts";
import type { View } from "./props.ts";

const CHECK_MS = 5000;

/** The reminder leaves the prize out until it has been revealed. */
export type CountPlay = (tokens: Parameters<typeof withPlay>[1], revealed: Promise<void>) => void;

/** The player's sitting is kept in the browser, so that it runs on across games, pages and tabs. */
export function useSitting({ session, lobby: { reminderMinutes } }: View): {
  due: Sitting | undefined;
  count: CountPlay;
  acknowledge(): void;
} {
  const key = `sitting:${session?.playerTag}`;
  const [due, setDue] = useState<Sitting>();
  const unrevealed = useRef(0);

  useEffect(() => {
    function check(): void {
      const sitting = lasting.get<Sitting>(key);
      const isDue = sitting && isReminderDue(sitting, Date.now(), reminderMinutes);
      setDue(isDue ? { ...sitting, won: sitting.won - unrevealed.current } : undefined);
    }
    check();
    const timer = setInterval(check, CHECK_MS);
    return () => clearInterval(timer);
  }, [key, reminderMinutes]);

  return {
    due,
    async count(tokens, revealed) {
      lasting.set(key, withPlay(lasting.get(key), tokens, Date.now(), reminderMinutes));
      unrevealed.current += tokens.won;
      await revealed;
      unrevealed.current -= tokens.won;
    },
    acknowledge() {
      lasting.set(key, { ...lasting.get<Sitting>(key), remindedAt: Date.now() });
      setDue(undefined);
    },
  };
}
