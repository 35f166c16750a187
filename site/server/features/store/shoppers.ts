import type { Db } from "#server/platform/database/tables.ts";
import type { Billing } from "#shared/contracts/store.ts";
import type { CartItem } from "#shared/rules/cart.ts";
import type { OwnLimits } from "./tables.ts";

interface Shopper {
  cart: CartItem[];
  limits: OwnLimits;
  billing: Billing | null;
}

export async function readShopper(db: Db, playerId: number): Promise<Shopper> {
  const shopper = await db
    .selectFrom("shoppers")
    .select(["cart", "limits", "billing"])
    .where("playerId", "=", playerId)
    .executeTakeFirst();
  return shopper ?? { cart: [], limits: {}, billing: null };
}

export async function saveShopper(db: Db, playerId: number, { cart, ...rest }: Partial<Shopper>): Promise<void> {
  const changes = { ...rest, ...(cart && { cart: JSON.stringify(cart) }) };
  await db
    .insertInto("shoppers")
    .values({ playerId, ...changes })
    .onConflict((conflict) => conflict.column("playerId").doUpdateSet(changes))
    .execute();
}
