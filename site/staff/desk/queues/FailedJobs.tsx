import type { ReactNode } from "react";
import { Notice } from "#shared/ui/Notice.tsx";
import { ActionButton, formats, Table, useAnswer } from "../../kit/index.ts";
import { PlayerLink } from "../parts.tsx";
import { IN_ROW, QUEUE, text } from "./text.ts";

const nameOf = (queue: string): string => text.jobQueues[queue] ?? queue;

export function FailedJobs(): ReactNode {
  const struggling = useAnswer("GET /staff/struggling-queues", {}).answer?.items ?? [];
  return (
    <>
      {struggling.map(({ queue, count, message }) => (
        <Notice key={queue}>{text.struggling(nameOf(queue), formats.number(count), message)}</Notice>
      ))}
      <Table
        call="GET /staff/failed-jobs"
        {...QUEUE}
        columns={[
          {
            name: "job",
            cell: ({ queue, subject }) => (
              <>
                <b>{nameOf(queue)}</b>
                {subject && <small>{subject}</small>}
              </>
            ),
          },
          { name: "player", cell: PlayerLink },
          { name: "error", cell: ({ message }) => <code>{message}</code> },
          "failedAt",
        ]}
        actions={({ id }) => (
          <>
            <ActionButton call="POST /staff/failed-jobs/{id}/retry" {...IN_ROW} {...text.retry} params={{ id }} />
            <ActionButton call="DELETE /staff/failed-jobs/{id}" {...IN_ROW} {...text.discard} params={{ id }} />
          </>
        )}
      />
    </>
  );
}
