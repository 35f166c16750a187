import { LockKeyhole, X } from "lucide";
import { type ReactNode, useEffect, useRef } from "react";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { storePagesText } from "#shared/i18n/store-pages.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Dialog } from "#shared/ui/Dialog.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { outcomeOf, type PaymentResult } from "./payment-result.ts";

interface PaymentDialogProps {
  language: Language;
  paymentUrl: string;
  onEnd(outcome: ReturnType<typeof outcomeOf>): void;
}

/** The provider's page in a frame, which ends on our own result page. */
export function PaymentDialog({ language, paymentUrl, onEnd }: PaymentDialogProps): ReactNode {
  const { paymentTitle } = storePagesText[language].billing;
  const frame = useRef<HTMLIFrameElement>(null);

  useEffect(() => {
    const listen = ({ origin, source, data }: MessageEvent<PaymentResult | null>): void => {
      const isOurs = origin === location.origin && source === frame.current?.contentWindow;
      if (isOurs && data?.type === "players-club-payment") onEnd(outcomeOf(data));
    };
    addEventListener("message", listen);
    return () => removeEventListener("message", listen);
  }, [onEnd]);

  return (
    <Dialog className="payment" aria-labelledby="payment-title" onClose={() => onEnd("cancelled")}>
      <form method="dialog">
        <h2 id="payment-title">
          <Icon shape={LockKeyhole} />
          {paymentTitle}
        </h2>
        <Button type="submit" aria-label={formText[language].close}>
          <Icon shape={X} />
        </Button>
      </form>
      <iframe
        ref={frame}
        src={paymentUrl}
        title={paymentTitle}
        allow="payment"
        sandbox="allow-scripts allow-forms allow-same-origin allow-popups allow-popups-to-escape-sandbox"
      />
    </Dialog>
  );
}
