import { Eye } from "lucide";
import { type ReactNode, useState } from "react";
import { addressLine } from "#shared/rules/address.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { ActionButton, dayAndTime, formats, staffUrl, Table } from "../../kit/index.ts";
import { PlayerLink, playerText } from "../parts.tsx";
import { IN_ROW, QUEUE, text } from "./text.ts";

function Picture({ src, alt }: { src: string; alt: string }): ReactNode {
  return (
    <a href={src} target="_blank" rel="noreferrer">
      <img className="desk-picture" src={src} alt={alt} loading="lazy" />
    </a>
  );
}

/** It is fetched only when asked for, so that the audit log says which documents were really seen. */
function Document({ id, playerName }: { id: number; playerName: string }): ReactNode {
  const [isShown, setShown] = useState(false);
  if (isShown)
    return (
      <Picture
        src={staffUrl("GET /staff/documents/{id}/image", { params: { id } })}
        alt={text.documentOf(playerName)}
      />
    );
  return (
    <Button onClick={() => setShown(true)}>
      <Icon shape={Eye} />
      {text.showDocument}
    </Button>
  );
}

export function Documents(): ReactNode {
  return (
    <Table
      call="GET /staff/documents"
      {...QUEUE}
      columns={[
        { name: "document", cell: (row) => <Document {...row} /> },
        {
          name: "profile",
          cell: (row) => (
            <>
              <PlayerLink {...row} />
              <p>{playerText.born(formats.day(row.birthDate))}</p>
              {row.homeAddress && <p>{addressLine(row.homeAddress)}</p>}
              {row.namesakeIds.map((playerId) => (
                <p key={playerId}>
                  <b>{text.namesake}</b> <PlayerLink playerId={playerId} />
                </p>
              ))}
            </>
          ),
        },
        {
          name: "sentAt",
          cell: ({ sentAt, deletedAt }) => (
            <>
              {dayAndTime(sentAt)}
              <small>{text.keptUntil(dayAndTime(deletedAt))}</small>
            </>
          ),
        },
      ]}
      actions={({ id, playerName, namesakeIds }) => {
        const shared = { ...IN_ROW, params: { id }, title: playerName };
        const fixed = namesakeIds.length > 0 ? {} : { isNamesake: false };
        return (
          <>
            <ActionButton call="POST /staff/documents/{id}/approve" {...shared} {...text.verify} fixed={fixed} />
            <ActionButton call="POST /staff/documents/{id}/reject" {...shared} {...text.reject} />
          </>
        );
      }}
    />
  );
}

export function Photos(): ReactNode {
  return (
    <Table
      call="GET /staff/photos"
      {...QUEUE}
      columns={[
        {
          name: "photo",
          cell: ({ id, title }) => (
            <Picture
              src={staffUrl("GET /staff/photos/{id}/image", { params: { id } })}
              alt={title || text.words.fields.photo}
            />
          ),
        },
        "title",
        { name: "player", cell: PlayerLink },
        "uploadedAt",
      ]}
      actions={({ id }) => (
        <>
          <ActionButton call="POST /staff/photos/{id}/approve" {...IN_ROW} {...text.keep} params={{ id }} />
          <ActionButton call="DELETE /staff/photos/{id}" {...IN_ROW} {...text.deletePhoto} params={{ id }} />
        </>
      )}
    />
  );
}
