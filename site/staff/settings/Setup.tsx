import type { ReactNode } from "react";
import { setupText } from "#shared/i18n/staff/setup.ts";
import { Loaded, language, Screen, useAnswer } from "../kit/index.ts";
import { Checklist } from "./Checklist.tsx";

const text = setupText[language];

export function Page(): ReactNode {
  return (
    <Screen title={text.title} intro={text.intro}>
      <Loaded from={useAnswer("GET /staff/setup", {})}>{({ steps }) => <Checklist steps={steps} />}</Loaded>
    </Screen>
  );
}
