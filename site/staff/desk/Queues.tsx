import {
  Camera,
  CreditCard,
  Download,
  type IconNode,
  IdCard,
  MailWarning,
  MessageSquare,
  Package,
  Scale,
  ShieldAlert,
  Trophy,
  UserLock,
} from "lucide";
import type { ReactNode } from "react";
import type { QueueName } from "#shared/contracts/desk-queues.ts";
import { MOST_COUNTED } from "#shared/rules/queues.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { can, dayAndTime, Loaded, language, type PageProps, Screen, staffUrl, useAnswer } from "../kit/index.ts";
import { Adjustments, HeldPlayers, Suspicions } from "./queues/accounts.tsx";
import { Claims } from "./queues/Claims.tsx";
import { FailedJobs } from "./queues/FailedJobs.tsx";
import { Feedback } from "./queues/Feedback.tsx";
import { Notices } from "./queues/Notices.tsx";
import { Documents, Photos } from "./queues/pictures.tsx";
import { Shipments } from "./queues/Shipments.tsx";
import { text } from "./queues/text.ts";

const QUEUES: Record<QueueName, [icon: IconNode, List: () => ReactNode]> = {
  feedback: [MessageSquare, Feedback],
  documents: [IdCard, Documents],
  held: [UserLock, HeldPlayers],
  adjustments: [Scale, Adjustments],
  photos: [Camera, Photos],
  shipments: [Package, Shipments],
  claims: [Trophy, Claims],
  notices: [CreditCard, Notices],
  suspicions: [ShieldAlert, Suspicions],
  jobs: [MailWarning, FailedJobs],
};

function Overview(): ReactNode {
  return (
    <Screen title={text.title} intro={text.intro}>
      <Loaded from={useAnswer("GET /staff/queues", {})}>
        {({ items }) => (
          <ul className="plain-list desk-queues">
            {items.map(({ queue, waiting, oldestAt }) => (
              <li key={queue}>
                <a href={`/staff/queues/${queue}`} className={waiting ? "sheet" : "sheet clear"}>
                  <Icon shape={QUEUES[queue][0]} />
                  <span>
                    <strong>{text.queues[queue].title}</strong>
                    <span className="hint">{oldestAt ? text.since(dayAndTime(oldestAt)) : text.empty}</span>
                  </span>
                  <b>{waiting < MOST_COUNTED ? waiting : `${waiting}+`}</b>
                </a>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Screen>
  );
}

export function Page({ id = "" }: PageProps): ReactNode {
  if (!Object.hasOwn(QUEUES, id)) return <Overview />;
  const queue = id as QueueName;
  const [, List] = QUEUES[queue];
  const download = queue === "shipments" && can("GET /staff/shipments/csv") && (
    <a className="button" href={staffUrl("GET /staff/shipments/csv", { query: { lang: language } })} download>
      <Icon shape={Download} />
      {text.download}
    </a>
  );
  return (
    <Screen {...text.queues[queue]} back={{ href: "/staff/queues", label: text.title }} actions={download}>
      <List />
    </Screen>
  );
}
