import type { ReactNode } from "react";
import type { Answer } from "#shared/contracts/index.ts";
import { staffPartnersText } from "#shared/i18n/staff/partners.ts";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import { ActionButton, Badge, language, Screen, Table } from "../kit/index.ts";

type Application = Answer<"GET /staff/partner-applications">["items"][number];

const TONES = { waiting: "warn", approved: "good", declined: "plain" } as const;
const text = staffPartnersText[language];
const { words } = text;

function applicantOf({ name, contactName, email, note }: Application): ReactNode {
  return (
    <>
      <b>{name}</b>
      <p className="fine">
        {contactName} · {email}
      </p>
      <p className="fine">{note}</p>
    </>
  );
}

function sitesOf({ origins, registered, status }: Application): ReactNode {
  return origins.map((origin) => (
    <p key={origin}>
      {origin} {status === "waiting" && registered.includes(origin) && <Badge>{text.registered}</Badge>}
    </p>
  ));
}

function decisionsOn({ id, name, origins, scopes, status }: Application): ReactNode {
  if (status !== "waiting") return null;
  const application = { params: { id }, words, look: "quiet", title: name } as const;
  return (
    <>
      <ActionButton
        {...application}
        call="POST /staff/partner-applications/{id}/approval"
        initial={{ name, scopes }}
        label={text.approve}
        confirm={text.approveConfirm(origins.join(", "))}
        done={text.approved}
      />
      <ActionButton
        {...application}
        call="POST /staff/partner-applications/{id}/refusal"
        label={text.decline}
        done={text.declined}
      />
    </>
  );
}

export function Page(): ReactNode {
  return (
    <Screen title={consoleText[language].pages["partner-applications"]} intro={text.applicationsIntro}>
      <Table
        call="GET /staff/partner-applications"
        words={words}
        columns={[
          { name: "name", cell: applicantOf },
          { name: "origins", cell: sitesOf },
          "scopes",
          "appliedAt",
          { name: "status", cell: ({ status }) => <Badge tone={TONES[status]}>{words.values[status]}</Badge> },
        ]}
        actions={decisionsOn}
        empty={text.noApplications}
      />
    </Screen>
  );
}
