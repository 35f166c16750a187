import { type ReactNode, useState } from "react";
import { randomId } from "#shared/client/request.ts";
import type { Answer, CallName } from "#shared/contracts/index.ts";
import type { Shape } from "#shared/contracts/shape.ts";
import { Form, type FormProps } from "./form/Form.tsx";
import { fieldsOf, sentValue, startingValue } from "./form/values.ts";
import { Loaded } from "./Loaded.tsx";
import { staffCall } from "./staff-call.ts";
import { useShapes } from "./use-answer.ts";

export interface CallFormProps<Name extends CallName> extends Omit<FormProps, "shape" | "onSubmit"> {
  call: Name;
  params?: object;
  query?: object;
  /** Fields that are sent, and not shown. */
  fixed?: object;
  onDone?(answer: Answer<Name>): void;
}

function without(shape: Shape | null, fixed: object): Shape {
  if (shape?.kind !== "group") return shape ?? { kind: "group", fields: {} };
  return { ...shape, fields: Object.fromEntries(Object.entries(shape.fields).filter(([name]) => !(name in fixed))) };
}

/** The form of a call's body, which makes the call. */
export function CallForm<Name extends CallName>(props: CallFormProps<Name>): ReactNode {
  const { call, params, query, fixed = {}, onDone, ...form } = props;
  // Kept until the call succeeds, so that pressing again after a lost answer cannot do it twice.
  const [key, setKey] = useState(randomId);
  // What the form was filled from. Taking a later reading would let it overwrite a colleague's change.
  const [seen] = useState(form.initial);
  function unshown(body: Shape | null): object {
    const { was } = fieldsOf(body);
    return was ? { ...fixed, was: sentValue(was, startingValue(was, seen ?? {})) } : fixed;
  }
  return (
    <Loaded from={useShapes(call)}>
      {({ body, isIdempotent }) => (
        <Form
          {...form}
          shape={without(body, unshown(body))}
          onSubmit={async (value) => {
            const input = { params, query, body: body ? { ...(value as object), ...unshown(body) } : undefined };
            const answer = await staffCall(call, input as never, isIdempotent ? key : undefined);
            setKey(randomId());
            return () => onDone?.(answer);
          }}
        />
      )}
    </Loaded>
  );
}
