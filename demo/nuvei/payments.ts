import type { Generated, Selectable } from "kysely";
import type { Tables } from "#server/platform/database/tables.ts";

export const TEST_CARDS = {
  approve: "4000 0000 0000 0010",
  decline: "4000 0000 0000 0028",
  pending: "4000 0000 0000 0036",
  chargeback: "4000 0000 0000 0044",
};
export type TestCard = keyof typeof TEST_CARDS;

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    /** The provider's own books. They keep nothing of the buyer or the card. */
    demoPayments: {
      id: Generated<number>;
      type: "Sale" | "Credit" | "Chargeback";
      status: "APPROVED" | "DECLINED" | "PENDING";
      productId: string;
      clientUniqueId: string;
      amount: string;
      /** The sale that a refund or chargeback reverses. Each has at most one. */
      saleId: number | null;
      chargeBackAt: Date | null;
      isNotified: Generated<boolean>;
    };
  }
}

export type Payment = Selectable<Tables["demoPayments"]>;

/** As long as Nuvei's, which a JavaScript number cannot hold. */
export const transactionIdOf = (id: number): string => `711${String(id).padStart(16, "0")}`;
