import type { ReactNode } from "react";
import type { Delivery, Webhook } from "#shared/contracts/webhooks.ts";
import { webhookText } from "#shared/i18n/staff/webhooks.ts";
import { Badge, dayAndTime, Facts, language, Modal } from "../kit/index.ts";
import { ShownOnce } from "../kit/ShownOnce.tsx";

export const text = webhookText[language];
export const { words } = text;

const TONES = { waiting: "warn", delivered: "good", failed: "bad" } as const;

export function WebhookBadge({ isPaused }: Pick<Webhook, "isPaused">): ReactNode {
  return <Badge tone={isPaused ? "warn" : "good"}>{words.values[isPaused ? "paused" : "active"]}</Badge>;
}

export function DeliveryBadge({ status }: Pick<Delivery, "status">): ReactNode {
  return <Badge tone={TONES[status]}>{words.values[status]}</Badge>;
}

export function outcomeOf({ answerStatus, fault }: Delivery): string {
  if (fault) return words.values[fault];
  if (answerStatus === null) return "—";
  return answerStatus >= 300 && answerStatus < 400 ? text.redirected(answerStatus) : text.answered(answerStatus);
}

export function SecretModal({ secret, onClose }: { secret: string; onClose(): void }): ReactNode {
  return (
    <ShownOnce
      title={text.secretTitle}
      intro={text.secretIntro}
      saved={text.secretSaved}
      secret={secret}
      onClose={onClose}
    />
  );
}

export function DeliveryModal({ delivery, onClose }: { delivery: Delivery; onClose(): void }): ReactNode {
  const { type, status, messageId, data, triedAt, nextTryAt } = delivery;
  const { fields } = words;
  return (
    <Modal title={status === "delivered" ? text.delivered : text.notDelivered} onClose={onClose}>
      <Facts
        items={[
          [fields.type, type],
          [fields.outcome, outcomeOf(delivery)],
          [fields.triedAt, triedAt && dayAndTime(triedAt)],
          [fields.nextTryAt, nextTryAt && dayAndTime(nextTryAt)],
          [fields.messageId, messageId],
        ]}
      />
      <code className="shown-once">{JSON.stringify(data, null, 1)}</code>
    </Modal>
  );
}
