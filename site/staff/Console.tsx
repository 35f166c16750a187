import { type ReactNode, useEffect, useState } from "react";
import { SignInAgain } from "./entrance/SignIn.tsx";
import { Loaded } from "./kit/Loaded.tsx";
import { Toasts } from "./kit/toast.tsx";
import { type ConsolePage, consolePages, type PageProps } from "./pages.ts";

/** Loads one page's script and shows it. The frame around it is rendered by the server. */
export function Console({ name, id }: PageProps): ReactNode {
  const [module, setModule] = useState<Awaited<ReturnType<ConsolePage["load"]>>>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => void consolePages[name].load().then(setModule, () => setFailed(true)), [name]);
  return (
    <>
      <Loaded from={{ answer: module, problem: hasFailed ? {} : null, reload: () => location.reload() }}>
        {({ Page }) => <Page name={name} id={id} />}
      </Loaded>
      <Toasts />
      <SignInAgain />
    </>
  );
}
