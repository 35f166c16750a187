import { formatsFor } from "../formats.ts";
import type { RefusalCatalogue } from "./sentences.ts";

const { money } = formatsFor("en", "UTC");
const PERIODS: Record<string, { en: string; es: string }> = {
  day: { en: "daily", es: "diario" },
  week: { en: "weekly", es: "semanal" },
  month: { en: "monthly", es: "mensual" },
};

export const storeRefusals = {
  "store.closed": {
    en: "Token bundles are not on sale yet. You can still convert points to tokens.",
    es: "Los paquetes de fichas aún no están a la venta. Puedes convertir puntos en fichas.",
  },
  "store.cartEmpty": {
    en: "Your cart is empty. Add a bundle first.",
    es: "Tu carrito está vacío. Primero agrega un paquete.",
  },
  "store.bundleUnavailable": {
    en: "A bundle in your cart is no longer on sale. Go back to the store and check your cart.",
    es: "Un paquete de tu carrito ya no está a la venta. Vuelve a la tienda y revisa tu carrito.",
  },
  "store.priceChanged": {
    en: "A price has just changed. Nothing was charged: go back to the store and check your cart.",
    es: "Un precio acaba de cambiar. No se cobró nada: vuelve a la tienda y revisa tu carrito.",
  },
  "store.tokensOwed": {
    en: "A payment was reversed after its tokens were spent. You can buy again once the tokens that you owe are repaid. Contact us if this seems wrong.",
    es: "Se revirtió un pago cuyas fichas ya se habían gastado. Podrás volver a comprar cuando repongas las fichas que debes. Contáctanos si crees que es un error.",
  },
  "store.limitReached": {
    en: ({ kind = "day", limit, day }) =>
      limit
        ? `This would pass your ${PERIODS[kind]?.en} purchase limit. You can spend ${money(limit)} more before ${day}.`
        : `You have reached your ${PERIODS[kind]?.en} purchase limit. It starts afresh on ${day}.`,
    es: ({ kind = "day", limit, day }) =>
      limit
        ? `Esto superaría tu límite ${PERIODS[kind]?.es} de compras. Puedes gastar ${money(limit)} más antes del ${day}.`
        : `Llegaste a tu límite ${PERIODS[kind]?.es} de compras. Se reinicia el ${day}.`,
  },
  "store.limitHeld": {
    en: ({ limit = 0, lockedUntil }) =>
      `An unfinished order counts toward your purchase limit until ${lockedUntil}. Until then you can spend ${money(limit)} more, or finish that order by choosing the same bundles.`,
    es: ({ limit = 0, lockedUntil }) =>
      `Un pedido sin terminar cuenta para tu límite de compras hasta las ${lockedUntil}. Mientras tanto puedes gastar ${money(limit)} más, o terminar ese pedido eligiendo los mismos paquetes.`,
  },
  "order.notPaid": {
    en: "Only an order that stands as paid can be reversed.",
    es: "Solo se puede revertir un pedido que consta como pagado.",
  },
  "order.alreadyPaid": {
    en: "This order's payment is already settled.",
    es: "El pago de este pedido ya está resuelto.",
  },
  "payment.noticeInvalid": {
    en: "This notice was not signed by the payment provider.",
    es: "El proveedor de pagos no firmó este aviso.",
  },
  "payment.alreadyReviewed": {
    en: "Somebody has already dealt with this notice.",
    es: "Alguien ya atendió este aviso.",
  },
  "payment.secondPayment": {
    en: "This payment gave no tokens. Refund it in the provider's control panel, then dismiss this notice and the refund's.",
    es: "Este pago no dio fichas. Reembólsalo en el panel del proveedor y descarta este aviso y el del reembolso.",
  },
  "payment.refundDeclined": {
    en: "The payment provider did not make this refund. Look the order up in the provider's control panel.",
    es: "El proveedor de pagos no hizo este reembolso. Busca el pedido en el panel de control del proveedor.",
  },
  "payment.refundElsewhere": {
    en: "This order's transaction number is not known for certain. Refund it in the provider's control panel, and record that here.",
    es: "No se conoce con certeza el número de transacción de este pedido. Reembólsalo en el panel del proveedor y regístralo aquí.",
  },
  "payment.providerUnavailable": {
    en: "The payment provider did not answer. If it made the refund, the order will show that soon; if not, try again.",
    es: "El proveedor de pagos no respondió. Si hizo el reembolso, el pedido lo mostrará pronto; si no, inténtalo de nuevo.",
  },
} satisfies RefusalCatalogue;
