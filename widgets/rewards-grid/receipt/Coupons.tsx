import { ChevronLeft, ChevronRight } from "lucide";
import { type ReactNode, useState } from "react";
import type { Receipt } from "#shared/contracts/rewards.ts";
import type { Formats } from "#shared/i18n/formats.ts";
import type { redemptionText } from "#shared/i18n/redemption.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";

/** Code 128 needs this many blank modules on each side. */
const QUIET_MODULES = 10;
const BAR_HEIGHT = 46;

function Barcode({ bars, label }: { bars: number[]; label: string }): ReactNode {
  let [x, path] = [QUIET_MODULES, ""];
  let isBar = true;
  for (const width of bars) {
    if (isBar) path += `M${x} 0h${width}v${BAR_HEIGHT}h-${width}z`;
    isBar = !isBar;
    x += width;
  }
  return (
    <svg viewBox={`0 0 ${x + QUIET_MODULES} ${BAR_HEIGHT}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}

interface CouponsProps {
  receipt: Receipt;
  text: typeof redemptionText.en;
  formats: Formats;
}

/** One at a time, so that a scanner cannot catch the wrong one. It opens at the first that is unspent. */
export function Coupons({ receipt: { coupons, expiresOn }, text, formats }: CouponsProps): ReactNode {
  const [place, setPlace] = useState(
    Math.max(
      0,
      coupons.findIndex(({ spentAt }) => !spentAt),
    ),
  );
  const coupon = coupons[place];
  if (!coupon) return null;
  const whyVoid = coupon.spentAt ? text.used(formats.dayAndTime(coupon.spentAt)) : coupon.isExpired && text.expired;
  const digits = coupon.code.replace(/\d{4}(?=\d)/g, "$& ");
  const turn = (by: number): void => setPlace((place + by + coupons.length) % coupons.length);

  return (
    <>
      <div className="coupon">
        {whyVoid ? <b>{whyVoid}</b> : <Barcode bars={coupon.bars} label={text.barcode(digits)} />}
        <p>{digits}</p>
      </div>
      {coupons.length > 1 && (
        <div className="coupon-pager">
          <Button aria-label={text.previousCoupon} onClick={() => turn(-1)}>
            <Icon shape={ChevronLeft} />
          </Button>
          <p role="status">{text.couponOf(place + 1, coupons.length)}</p>
          <Button aria-label={text.nextCoupon} onClick={() => turn(1)}>
            <Icon shape={ChevronRight} />
          </Button>
        </div>
      )}
      {!whyVoid && (
        <p>
          {text.showCashier} {expiresOn && text.lastDay(formats.day(expiresOn))}
        </p>
      )}
    </>
  );
}
