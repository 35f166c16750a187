import { Plus } from "lucide";
import { type ReactNode, useState } from "react";
import { WEBHOOK_EVENT_TYPES } from "#shared/rules/webhook-events.ts";
import { ActionButton, Loaded, type PageProps, Screen, Table, useAnswer } from "../kit/index.ts";
import { OneWebhook } from "./OneWebhook.tsx";
import { SecretModal, text, WebhookBadge, words } from "./parts.tsx";

function List(): ReactNode {
  const [secret, setSecret] = useState("");
  const add = (
    <ActionButton
      call="POST /staff/webhooks"
      words={words}
      initial={{ events: [...WEBHOOK_EVENT_TYPES] }}
      look="primary"
      icon={Plus}
      label={text.add}
      submit={text.save}
      onDone={(added) => setSecret(added.secret)}
    />
  );
  return (
    <Screen title={text.title} intro={text.intro} actions={add}>
      <Table
        call="GET /staff/webhooks"
        words={words}
        columns={["name", "url", { name: "status", cell: WebhookBadge }, "waiting", "failed"]}
        link={({ id }) => `/staff/webhooks/${id}`}
        empty={text.none}
      />
      {secret && <SecretModal secret={secret} onClose={() => setSecret("")} />}
    </Screen>
  );
}

export function Page({ id }: PageProps): ReactNode {
  const webhook = useAnswer("GET /staff/webhooks/{id}", id ? { params: { id } } : null);
  return id ? <Loaded from={webhook}>{(found) => <OneWebhook {...found} />}</Loaded> : <List />;
}
