import type { ReactNode } from "react";
import { formatPhone } from "#shared/rules/phone.ts";
import { MAX_MATCHES } from "#shared/rules/player-search.ts";
import { ActionButton, type PageProps, Screen, Table } from "../kit/index.ts";
import { PlayerPage } from "./PlayerPage.tsx";
import { PlayerLink, Status, playerText as text } from "./parts.tsx";

export function Page({ id }: PageProps): ReactNode {
  if (id) return <PlayerPage id={id} />;
  return (
    <Screen title={text.title} intro={text.intro}>
      <Table
        call="GET /staff/players"
        words={text.words}
        columns={[
          {
            name: "player",
            cell: (row) => (
              <PlayerLink
                playerId={row.id}
                playerName={`${row.firstName} ${row.lastName}`.trim() || undefined}
                email={row.email}
              />
            ),
          },
          "id",
          "birthDate",
          { name: "phone", cell: ({ phone }) => (phone ? formatPhone(phone) : "—") },
          "city",
          { name: "status", cell: ({ status }) => <Status status={status} /> },
        ]}
        actions={({ registrationId }) =>
          registrationId && (
            <ActionButton
              call="POST /staff/registrations/{id}/resend"
              params={{ id: registrationId }}
              look="quiet"
              {...text.resendActivation}
            />
          )
        }
        empty={text.none}
      />
      <p className="hint">{text.tooMany(MAX_MATCHES)}</p>
    </Screen>
  );
}
