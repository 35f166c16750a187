import { CalendarClock, Copy, Trash2 } from "lucide";
import { type ReactNode, useState } from "react";
import type { Answer } from "#shared/contracts/index.ts";
import type { Shape } from "#shared/contracts/shape.ts";
import { recordWords } from "#shared/i18n/staff/record-words.ts";
import { recordText } from "#shared/i18n/staff/records.ts";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import { RECORD_KINDS, type RecordKind } from "#shared/rules/record-kinds.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { Form, type FormProps } from "../kit/form/Form.tsx";
import {
  ActionButton,
  can,
  dayAndTime,
  goTo,
  Loaded,
  language,
  Panel,
  Screen,
  say,
  staffCall,
  toast,
  useAnswer,
} from "../kit/index.ts";
import { useShapes } from "../kit/use-answer.ts";
import { recordControls } from "./controls.tsx";
import { Preview } from "./Preview.tsx";
import { RecordFacts } from "./RecordFacts.tsx";
import { hasStatus, StatusBadge } from "./RecordList.tsx";

export type Stored = Answer<"GET /staff/games/{id}">;

const text = recordText[language];
/** These close every form that has a state, in this order. */
const PUBLISHING = ["state", "featured", "position", "startsAt", "endsAt"];

const backTo = (kind: RecordKind): { href: string; label: string } => ({
  href: `/staff/${kind}`,
  label: consoleText[language].pages[kind],
});

function withPublishingLast(shape: Shape): Shape {
  if (shape.kind !== "group") return shape;
  const fields = Object.entries(shape.fields).sort(
    ([first], [second]) => PUBLISHING.indexOf(first) - PUBLISHING.indexOf(second),
  );
  return { ...shape, fields: Object.fromEntries(fields) };
}

function RecordForm({
  kind,
  isNew,
  ...form
}: { kind: RecordKind; isNew: boolean } & Pick<FormProps, "initial" | "onSubmit">): ReactNode {
  const call = isNew ? (`POST /staff/${kind}` as const) : (`PUT /staff/${kind}/{id}` as const);
  return (
    <Panel>
      <Loaded from={useShapes(call)}>
        {({ body }) =>
          body && (
            <Form
              {...form}
              shape={withPublishingLast(body)}
              words={recordWords(kind)}
              controls={recordControls}
              submit={text.save}
              isReadOnly={!can(call)}
              guardsChanges
            />
          )
        }
      </Loaded>
    </Panel>
  );
}

/** Empty but for what the query gives, or with `?from=ID` a copy. A copy is a draft, and lacks what only one record can have. */
export function NewRecord({ kind }: { kind: RecordKind }): ReactNode {
  const id = new URLSearchParams(location.search).get("from");
  const original = useAnswer(`GET /staff/${kind}/{id}`, id ? { params: { id } } : null);

  async function add(body: unknown): Promise<() => void> {
    const added = await staffCall(`POST /staff/${kind}`, { body });
    return () => goTo(`/staff/${kind}/${added.id}`, text.saved[added.status]);
  }
  function editor(copied?: Stored): ReactNode {
    const initial = copied && {
      ...Object(copied.record),
      state: "draft",
      number: null,
      key: null,
      version: null,
      stock: copied.stock,
    };
    return (
      <Screen title={text.kinds[kind][0]} intro={copied && text.copyOf(say(copied.name))} back={backTo(kind)}>
        <RecordForm
          kind={kind}
          isNew
          initial={initial ?? Object.fromEntries(new URLSearchParams(location.search))}
          onSubmit={add}
        />
      </Screen>
    );
  }
  return id ? <Loaded from={original}>{editor}</Loaded> : editor();
}

export function StoredRecord({ kind, id }: { kind: RecordKind; id: string }): ReactNode {
  const latest = useAnswer(`GET /staff/${kind}/{id}`, { params: { id } });
  // A reading that fails later must not take the form away.
  const [first, setFirst] = useState<Stored>();
  if (latest.answer && !first) setFirst(latest.answer);
  return (
    <Loaded from={{ ...latest, answer: latest.answer ?? first }}>
      {(stored) => <Editor kind={kind} latest={stored} />}
    </Loaded>
  );
}

function Editor({ kind, latest }: { kind: RecordKind; latest: Stored }): ReactNode {
  // What the form was filled from. Taking a later reading's revision would let it overwrite a colleague's change.
  const [seen, setSeen] = useState(latest);
  const { id, name, revision } = seen;
  const { status, publishAt } = latest;
  const target = { params: { id }, query: { revision } };

  async function save(body: unknown): Promise<undefined> {
    const saved = await staffCall(`PUT /staff/${kind}/{id}`, { ...target, body });
    setSeen(saved);
    toast(text.saved[saved.status]);
  }

  const actions = (
    <>
      {RECORD_KINDS[kind].hasPreview && <Preview kind={kind} id={id} />}
      {Object(latest.record).state === "draft" && (
        <ActionButton
          call={`PUT /staff/${kind}/{id}/publication`}
          params={{ id }}
          initial={latest}
          words={recordWords(kind)}
          icon={CalendarClock}
          label={text.publishLater}
          submit={text.save}
          confirm={text.publishLaterConfirm}
        />
      )}
      {can(`POST /staff/${kind}`) && (
        <a className="button" href={`/staff/${kind}/new?from=${id}`}>
          <Icon shape={Copy} />
          {text.duplicate}
        </a>
      )}
      <ActionButton
        call={`DELETE /staff/${kind}/{id}`}
        {...target}
        icon={Trash2}
        label={text.remove}
        confirm={text.removeConfirm(say(name))}
        onDone={() => goTo(`/staff/${kind}`, text.removed)}
      />
    </>
  );
  return (
    <Screen
      title={say(name)}
      intro={
        hasStatus(kind) && (
          <>
            <StatusBadge kind={kind} status={status} /> {publishAt && text.publishesAt(dayAndTime(publishAt))}
          </>
        )
      }
      back={backTo(kind)}
      actions={actions}
    >
      <RecordFacts kind={kind} stored={latest} />
      <RecordForm key={revision} kind={kind} isNew={false} initial={seen.record} onSubmit={save} />
    </Screen>
  );
}
