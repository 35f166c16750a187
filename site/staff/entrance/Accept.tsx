import { type ReactNode, useEffect, useState } from "react";
import { request } from "#shared/client/request.ts";
import type { Answer, Input } from "#shared/contracts/index.ts";
import type { Shape } from "#shared/contracts/shape.ts";
import { accessText } from "#shared/i18n/staff/access.ts";
import { Notice } from "#shared/ui/Notice.tsx";
import { language } from "../kit/context.ts";
import { Form } from "../kit/form/Form.tsx";
import { Loaded } from "../kit/Loaded.tsx";
import { titleOf } from "../kit/staff-call.ts";
import { nameOfValue } from "../kit/wording.ts";
import { RecoveryCodes } from "./RecoveryCodes.tsx";
import { CREDENTIALS } from "./SignIn.tsx";

const CALL = "POST /staff/invitations/accept";
const SHAPE: Shape = { kind: "group", fields: { name: { kind: "text", minLength: 1 }, ...CREDENTIALS } };

const text = accessText[language];
const words = { ...text.words, hints: { ...text.words.hints, password: text.passwordHint } };

const accept = (account?: unknown): Promise<Answer<typeof CALL>> =>
  request(CALL, { body: { key: location.hash.slice(1), account } } as Input<typeof CALL>, { language });

export function Accept(): ReactNode {
  const [answer, setAnswer] = useState<Answer<typeof CALL>>();
  const [failure, setFailure] = useState("");
  useEffect(() => void accept().then(setAnswer, (error: unknown) => setFailure(titleOf(error))), []);
  if (failure) return <Notice isError>{failure}</Notice>;

  return (
    <Loaded from={{ answer, problem: null, reload: () => location.reload() }}>
      {({ email, name, role, authenticator, recoveryCodes }) =>
        authenticator ? (
          <>
            <p>{text.acceptIntro(email, nameOfValue(words, "role", role))}</p>
            <div className="authenticator">
              <h2>{text.scan}</h2>
              {/* biome-ignore lint/security/noDangerouslySetInnerHtml: paths that the server drew, with no text in them */}
              <div role="img" aria-label={text.qrCode} dangerouslySetInnerHTML={{ __html: authenticator.qrSvg }} />
              <p className="hint">{text.orType}</p>
              <code>{authenticator.secret.replace(/.{4}(?!$)/g, "$& ")}</code>
              <a href={authenticator.uri}>{text.openApp}</a>
            </div>
            <Form
              shape={SHAPE}
              initial={{ name }}
              words={words}
              submit={text.finish}
              onSubmit={async (account) => void setAnswer(await accept(account))}
            />
          </>
        ) : (
          <>
            <h2>{text.codesTitle}</h2>
            <RecoveryCodes codes={recoveryCodes} onSaved={() => location.replace("/staff")} />
          </>
        )
      }
    </Loaded>
  );
}
