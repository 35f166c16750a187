import { ArrowRightLeft } from "lucide";
import { type ReactNode, useState } from "react";
import { amountIn } from "#shared/i18n/amounts.ts";
import { STORE_PATH } from "#shared/rules/store-paths.ts";
import { type ConversionRate, convertiblePoints } from "#shared/rules/tokens.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { ClubLink } from "./ClubLink.tsx";
import { ConvertDialog } from "./ConvertDialog.tsx";
import type { View } from "./props.ts";

export function Conversion({ view, rate }: { view: View; rate: ConversionRate }): ReactNode {
  const { text, language, session, initial, isReady } = view;
  const words = text.convert;
  const Heading = initial ? "h2" : "h3";
  const [isOpen, setOpen] = useState(false);
  const points = session?.balances?.points;
  const mostPoints = convertiblePoints(points ?? 0, rate);

  return (
    <section className="box conversion" part="conversion" aria-labelledby="conversion-title">
      <div>
        <Heading id="conversion-title">
          <Icon shape={ArrowRightLeft} />
          {words.title}
        </Heading>
        <p className="fine">
          {words.rate(amountIn(language, rate.points, "points"), amountIn(language, rate.tokens, "tokens"))}{" "}
          {points !== undefined && <b>{words.youHave(amountIn(language, points, "points"))}</b>}
        </p>
      </div>
      {session && points === undefined ? (
        // The slider needs the balance, which this partner may not see.
        <ClubLink view={view} path={STORE_PATH} className="button" part="button">
          {words.open}
        </ClubLink>
      ) : (
        <Button disabled={!isReady || (mostPoints === 0 && !isOpen)} onClick={() => setOpen(true)}>
          {words.open}
        </Button>
      )}
      {isOpen && <ConvertDialog {...{ view, rate, mostPoints }} onClose={() => setOpen(false)} />}
    </section>
  );
}
