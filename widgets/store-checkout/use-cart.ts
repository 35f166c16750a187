import { useEffect, useRef, useState } from "react";
import { call } from "#shared/client/call.ts";
import type { Cart } from "#shared/contracts/store.ts";
import { type CartItem, withQuantity } from "#shared/rules/cart.ts";
import { type Asked, useAnswer } from "../runtime/use-answer.ts";
import type { View } from "./props.ts";

export interface CartState {
  /** Holds null for a guest. */
  asked: Asked<Cart | null>;
  items: CartItem[];
  isUnsaved: boolean;
  setQuantity(bundleId: number, quantity: number): void;
  /** Resolves once the club has the cart as it is shown. */
  save(): Promise<void>;
}

/** The club keeps the cart, so that it follows the player to billing and to other devices. A change shows at once. */
export function useCart({ session, language, initial }: View): CartState {
  const [edited, setEdited] = useState<CartItem[]>();
  const [isUnsaved, setUnsaved] = useState(false);
  const sync = useRef({ wanted: edited, sent: edited, line: Promise.resolve() }).current;
  const asked = useAnswer<Cart | null>(
    "",
    async () => {
      if (!session) return null;
      await sync.line;
      const { sent } = sync;
      const cart = await call("GET /me/cart", {}, { language });
      // The club's cart takes over, unless the player has changed theirs since it was asked for.
      if (sync.wanted === sent) setEdited(cart.items);
      return cart;
    },
    initial?.cart,
  );
  const items = edited ?? asked.value?.items ?? [];

  // biome-ignore lint/correctness/useExhaustiveDependencies: reloading is the same on every render
  useEffect(() => {
    addEventListener("focus", asked.reload);
    return () => removeEventListener("focus", asked.reload);
  }, []);

  /** One request at a time, each with the latest cart, so that an older one cannot land last. */
  function save(): Promise<void> {
    const playerTag = session?.playerTag;
    const saving = sync.line.then(async () => {
      const { wanted } = sync;
      if (!wanted || wanted === sync.sent) return;
      await call("PUT /me/cart", { body: { items: wanted } }, { language, playerTag });
      sync.sent = wanted;
    });
    sync.line = saving.then(
      () => setUnsaved(false),
      () => setUnsaved(true),
    );
    return saving;
  }

  function setQuantity(bundleId: number, quantity: number): void {
    sync.wanted = withQuantity(items, bundleId, quantity);
    setEdited(sync.wanted);
    void save();
  }

  return { asked, items, isUnsaved, setQuantity, save };
}
