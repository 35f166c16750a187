import { useEffect, useState } from "react";
import { lasting } from "#shared/client/storage.ts";
import { isReminderDue, type Sitting, withPlay } from "#shared/rules/sitting.ts";
import type { View } from "./props.ts";

const CHECK_MS = 5000;

export type CountPlay = (tokens: Parameters<typeof withPlay>[1]) => void;

/** The player's sitting is kept in the browser, so that it runs on across games, pages and tabs. */
export function useSitting({ session, lobby: { reminderMinutes } }: View): {
  due: Sitting | undefined;
  count: CountPlay;
  acknowledge(): void;
} {
  const key = `sitting:${session?.playerTag}`;
  const [due, setDue] = useState<Sitting>();

  useEffect(() => {
    function check(): void {
      const sitting = lasting.get<Sitting>(key);
      setDue(sitting && isReminderDue(sitting, Date.now(), reminderMinutes) ? sitting : undefined);
    }
    check();
    const timer = setInterval(check, CHECK_MS);
    return () => clearInterval(timer);
  }, [key, reminderMinutes]);

  return {
    due,
    count: (tokens) => lasting.set(key, withPlay(lasting.get(key), tokens, Date.now(), reminderMinutes)),
    acknowledge() {
      lasting.set(key, { ...lasting.get<Sitting>(key), remindedAt: Date.now() });
      setDue(undefined);
    },
  };
}
