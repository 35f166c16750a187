import type { Generated, JSONColumnType, Selectable } from "kysely";
import type { PaymentNotice } from "#server/gateways/payment-provider.ts";
import type { Tables } from "#server/platform/database/tables.ts";
import type { CONCERNS, NOTICE_DECISIONS } from "#shared/contracts/desk-orders.ts";
import type { Billing, BundleDetails, Order } from "#shared/contracts/store.ts";
import type { CartItem } from "#shared/rules/cart.ts";
import type { LimitPeriod, OwnLimit } from "#shared/rules/purchase-limits.ts";

export type Concern = (typeof CONCERNS)[number];

export type NoticeDecision = (typeof NOTICE_DECISIONS)[number];

export type OwnLimits = Partial<Record<LimitPeriod, OwnLimit>>;

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    bundles: { id: Generated<number>; details: BundleDetails };
    shoppers: {
      playerId: number;
      cart: JSONColumnType<CartItem[], string | undefined>;
      limits: Generated<OwnLimits>;
      billing: Billing | null;
    };
    orders: {
      id: string;
      playerId: number;
      /** `lapsed` is not stored: it is an unfinished order that is past `dueAt`. */
      status: Exclude<Order["status"], "lapsed">;
      lines: JSONColumnType<Order["lines"]>;
      tokens: number;
      totalCents: number;
      placedAt: Date;
      dueAt: Date;
      paidAt: Date | null;
      reversedAt: Date | null;
      paymentId: string | null;
      transactionId: string | null;
      refundId: string | null;
    };
    paymentNotices: Omit<PaymentNotice, "refundId"> & {
      id: Generated<number>;
      receivedAt: Date;
      concern: Concern | null;
      decision: NoticeDecision | null;
      decidedAt: Date | null;
    };
  }
}

export type OrderRow = Selectable<Tables["orders"]>;
export type NoticeRow = Selectable<Tables["paymentNotices"]>;
