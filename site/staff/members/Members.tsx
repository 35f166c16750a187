import { UserPlus } from "lucide";
import { type ReactNode, useState } from "react";
import type { StaffMember } from "#shared/contracts/staff.ts";
import { accessText } from "#shared/i18n/staff/access.ts";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import { ActionButton, Badge, language, Modal, Screen, session, Table, toast } from "../kit/index.ts";

const TONES = { active: "good", invited: "warn", disabled: "plain" } as const;
const text = accessText[language];
const words = { ...text.words, hints: { role: text.roleHint } };

export function Page(): ReactNode {
  const [link, setLink] = useState<string | null>(null);
  const onInvited = (invitation: { link: string | null }): void =>
    invitation.link ? setLink(invitation.link) : toast(text.mailed);

  function actionsFor({ id, email, role, status }: StaffMember): ReactNode {
    if (id === session.id) return <Badge>{text.you}</Badge>;
    const colleague = { params: { id }, words, look: "quiet", title: email } as const;
    const initial = { role, disabled: status === "disabled" };
    return (
      <>
        <ActionButton
          {...colleague}
          call="PUT /staff/members/{id}"
          initial={initial}
          label={text.edit}
          done={text.changed}
        />
        {status !== "disabled" && (
          <ActionButton
            {...colleague}
            call="POST /staff/members/{id}/reset"
            label={status === "invited" ? text.inviteAgain : text.reset}
            confirm={text.resetConfirm(email)}
            onDone={onInvited}
          />
        )}
      </>
    );
  }

  const invite = (
    <ActionButton
      call="POST /staff/invitations"
      words={words}
      initial={{ language }}
      look="primary"
      icon={UserPlus}
      label={text.invite}
      onDone={onInvited}
    />
  );
  return (
    <Screen title={consoleText[language].pages.members} intro={text.membersIntro} actions={invite}>
      <Table
        call="GET /staff/members"
        words={words}
        columns={[
          "email",
          "name",
          "role",
          { name: "status", cell: ({ status }) => <Badge tone={TONES[status]}>{words.values[status]}</Badge> },
          "signedInAt",
        ]}
        actions={actionsFor}
        empty={text.noMembers}
      />
      {link && (
        <Modal title={text.linkTitle} onClose={() => setLink(null)}>
          <p>{text.linkIntro}</p>
          <code className="shown-once">{link}</code>
        </Modal>
      )}
    </Screen>
  );
}
