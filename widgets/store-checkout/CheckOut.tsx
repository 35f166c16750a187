import { LockKeyhole } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { call } from "#shared/client/call.ts";
import { clubOrigin, isClubSite } from "#shared/client/club-origin.ts";
import { openPopup } from "#shared/client/open-popup.ts";
import { problemIn } from "#shared/client/request.ts";
import { StepHeading } from "#shared/flows/clearance/StepHeading.tsx";
import { withClearance } from "#shared/flows/with-clearance.ts";
import { BILLING_PATH, CHECKOUT_WINDOW } from "#shared/rules/store-paths.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Dialog } from "#shared/ui/Dialog.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { ClubLink } from "./ClubLink.tsx";
import type { View } from "./props.ts";
import type { CartState } from "./use-cart.ts";

const POLL_MS = 2000;

interface CheckOutProps {
  view: View;
  cart: CartState;
}

/** On a partner's page. An opener policy can cut the club's window off, so the outcome is learnt by asking the club. */
function WindowDialog({ view, cart: { asked }, onClose }: CheckOutProps & { onClose(): void }): ReactNode {
  const { text, language } = view;
  const openWindow = (): unknown =>
    openPopup(`${clubOrigin}${BILLING_PATH}?lang=${language}`, CHECKOUT_WINDOW, 560, 860);

  // biome-ignore lint/correctness/useExhaustiveDependencies: once, on arrival
  useEffect(() => {
    // Once the click that began this has worn off, a window needs another.
    if (navigator.userActivation?.isActive) openWindow();
  }, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each answer leads to the next question
  useEffect(() => {
    const timer = asked.isLoading ? undefined : setTimeout(asked.reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [asked.isLoading]);

  return (
    <Dialog aria-labelledby="step-title" onClose={onClose}>
      <StepHeading icon={LockKeyhole} title={text.window.title}>
        {text.window.body}
      </StepHeading>
      <form className="step-actions" method="dialog">
        <ClubLink
          view={view}
          path={BILLING_PATH}
          className="button primary"
          part="button"
          onClick={(event) => openWindow() && event.preventDefault()}
        >
          {text.window.open}
        </ClubLink>
        <Button type="submit">{text.cancel}</Button>
      </form>
    </Dialog>
  );
}

/** Identity, then the limits, and only then billing. */
export function CheckOut({ view, cart }: CheckOutProps): ReactNode {
  const { text, language, emit, isReady } = view;
  const [state, setState] = useState<{ isBusy?: boolean; isInWindow?: boolean; error?: string }>({});
  const onRefusal = (key: string): void => emit("players-club-error", { key });

  async function begin(from: Element): Promise<void> {
    if (state.isBusy) return;
    setState({ isBusy: true });
    try {
      await cart.save();
      const quote = await withClearance({ language, from, onRefusal }, () =>
        call("GET /me/checkout", {}, { language }),
      );
      setState({ isInWindow: Boolean(quote) && !isClubSite });
      if (quote && isClubSite) location.assign(BILLING_PATH);
    } catch (error) {
      const problem = problemIn(error);
      if (problem) onRefusal(problem.key);
      setState({ error: problem?.title ?? text.failed });
    }
  }

  return (
    <>
      {state.error && <Notice isError>{state.error}</Notice>}
      <Button
        look="primary"
        disabled={!isReady}
        aria-busy={state.isBusy}
        onClick={(event) => begin(event.currentTarget)}
      >
        <Icon shape={LockKeyhole} />
        {text.checkOut}
      </Button>
      {state.isInWindow && <WindowDialog {...{ view, cart }} onClose={() => setState({})} />}
    </>
  );
}
