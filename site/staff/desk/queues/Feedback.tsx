import type { ReactNode } from "react";
import { ActionButton, Badge, dayAndTime, Table } from "../../kit/index.ts";
import { PlayerLink } from "../parts.tsx";
import { IN_ROW, QUEUE, text } from "./text.ts";

export function Feedback(): ReactNode {
  return (
    <Table
      call="GET /staff/feedback"
      {...QUEUE}
      columns={[
        {
          name: "message",
          cell: ({ subject, message, language, browser, answeredBy, reply }) => (
            <div className="desk-message">
              <b lang={language}>{subject}</b>
              <p lang={language}>{message}</p>
              <small>{browser}</small>
              {reply && <blockquote>{reply}</blockquote>}
              {answeredBy && <small>{text.answeredBy(answeredBy)}</small>}
            </div>
          ),
        },
        {
          name: "sender",
          cell: (row) => (
            <>
              {row.playerId === null && (
                <>
                  <Badge>{text.guest}</Badge>{" "}
                </>
              )}
              <PlayerLink {...row} />
              <small>{dayAndTime(row.sentAt)}</small>
            </>
          ),
        },
      ]}
      actions={({ id, subject, message, answeredBy }) =>
        !answeredBy && (
          <ActionButton
            call="POST /staff/feedback/{id}/answer"
            {...IN_ROW}
            {...text.reply}
            params={{ id }}
            title={subject}
            confirm={message}
          />
        )
      }
    />
  );
}
