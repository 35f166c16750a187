import type { ReactNode } from "react";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import type { OutageSchedule } from "#shared/rules/outage.ts";
import { ActionButton, Badge, goTo, Loaded, language, Screen, useAnswer } from "../kit/index.ts";
import { SectionForm, text } from "./SectionForm.tsx";

const TONES = { open: "good", coming: "warn", active: "bad" } as const;

/** What players meet now. The server says so, since it goes by the club's clock. */
function Standing({ revision, outage }: { revision: string; outage: OutageSchedule }): ReactNode {
  return (
    <Loaded from={useAnswer("GET /club", {})}>
      {(club) => {
        const phase = club.outage ? (club.outage.isActive ? "active" : "coming") : "open";
        return (
          <div className="sheet-head">
            <Badge tone={TONES[phase]}>{text.phases[phase]}</Badge>
            {phase === "active" && (
              <ActionButton
                call="PUT /staff/settings/outage"
                query={{ revision }}
                fixed={{ outage: { ...outage, isOn: false, startsAt: null, endsAt: null } }}
                look="primary"
                label={text.endOutage}
                onDone={() => goTo(location.pathname, text.phases.open)}
              />
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

export function Page(): ReactNode {
  return (
    <Screen title={consoleText[language].pages.outage} intro={text.outageIntro}>
      <SectionForm
        section="outage"
        summary={({ revision, values }) => <Standing revision={revision} outage={values.outage as OutageSchedule} />}
      />
    </Screen>
  );
}
