import { Send } from "lucide";
import { type ReactNode, useState } from "react";
import type { Delivery, Webhook } from "#shared/contracts/webhooks.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { ActionButton, Facts, formats, goTo, Panel, Screen, Table, toast } from "../kit/index.ts";
import { DeliveryBadge, DeliveryModal, outcomeOf, SecretModal, text, WebhookBadge, words } from "./parts.tsx";

export function OneWebhook({ id, waiting, failed, ...draft }: Webhook): ReactNode {
  const [secret, setSecret] = useState("");
  const [shown, setShown] = useState<Delivery>();
  const params = { id };
  const { fields, values } = words;

  const actions = (
    <>
      <ActionButton
        call="POST /staff/webhooks/{id}/tests"
        params={params}
        look="primary"
        icon={Send}
        label={text.test}
        confirm={text.testConfirm}
        onDone={setShown}
      />
      <ActionButton
        call="PUT /staff/webhooks/{id}"
        {...{ params, words }}
        initial={draft}
        label={text.edit}
        submit={text.save}
        done={text.saved}
      />
      <ActionButton
        call="POST /staff/webhooks/{id}/secrets"
        params={params}
        label={text.renew}
        confirm={text.renewConfirm}
        onDone={(renewed) => setSecret(renewed.secret)}
      />
      <ActionButton
        call="DELETE /staff/webhooks/{id}"
        params={params}
        label={text.remove}
        confirm={text.removeConfirm}
        onDone={() => goTo("/staff/webhooks", text.removed)}
      />
    </>
  );
  const rowActions = (delivery: Delivery): ReactNode => (
    <>
      <Button look="quiet" onClick={() => setShown(delivery)}>
        {text.details}
      </Button>
      <ActionButton
        call="POST /staff/webhooks/{id}/deliveries/{deliveryId}/resends"
        params={{ id, deliveryId: delivery.id }}
        look="quiet"
        label={text.resend}
        confirm={text.resendConfirm}
        onDone={setShown}
      />
    </>
  );

  return (
    <Screen
      title={draft.name}
      intro={<WebhookBadge isPaused={draft.isPaused} />}
      back={{ href: "/staff/webhooks", label: text.title }}
      actions={actions}
    >
      {draft.isPaused && <Notice>{text.pausedNote}</Notice>}
      <Panel>
        <Facts
          items={[
            [fields.url, draft.url],
            [fields.events, draft.events.map((type) => values[type]).join(", ")],
            [fields.waiting, formats.number(waiting)],
            [fields.failed, formats.number(failed)],
          ]}
        />
      </Panel>
      <Panel
        title={text.log}
        actions={
          waiting + failed > 0 && (
            <ActionButton
              call="POST /staff/webhooks/{id}/resends"
              params={params}
              label={text.resendAll}
              confirm={text.resendAllConfirm}
              onDone={({ count }) => toast(text.resent(count))}
            />
          )
        }
      >
        <Table
          call="GET /staff/webhooks/{id}/deliveries"
          input={{ params }}
          words={words}
          columns={[
            "occurredAt",
            "type",
            { name: "status", cell: DeliveryBadge },
            { name: "outcome", cell: outcomeOf },
            "tries",
          ]}
          actions={rowActions}
          empty={text.emptyLog}
        />
      </Panel>
      {secret && <SecretModal secret={secret} onClose={() => setSecret("")} />}
      {shown && <DeliveryModal delivery={shown} onClose={() => setShown(undefined)} />}
    </Screen>
  );
}
