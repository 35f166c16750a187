const en = {
  receipt: {
    subject: (tokens: string) => `Your receipt for ${tokens}`,
    thanks: (tokens: string) => `Thank you. Your payment went through, and ${tokens} were added to your account.`,
    total: (money: string) => `Total paid: ${money}`,
    note: "Tokens have no cash value. If this was not you, change your password and contact us.",
  },
  refunded: {
    subject: (money: string) => `Your refund of ${money}`,
    summary: (money: string, tokens: string) =>
      `We refunded ${money} to the way that you paid, and took back the order's ${tokens}. Your bank may need a few days to show it.`,
  },
  chargedBack: {
    subject: (money: string) => `Your payment of ${money} was reversed`,
    summary: (money: string, tokens: string) =>
      `Your bank reversed a payment of ${money}, so we took back the order's ${tokens}.`,
  },
  owed: (tokens: string) =>
    `Some were already spent, so you owe ${tokens}. Tokens that you get from now on repay that, and you can buy again once it is repaid.`,
  reference: (id: string) => `Order number: ${id}`,
  open: "See your order",
};

const es: typeof en = {
  receipt: {
    subject: (tokens) => `Tu recibo por ${tokens}`,
    thanks: (tokens) => `Gracias. Tu pago se aprobó y agregamos ${tokens} a tu cuenta.`,
    total: (money) => `Total pagado: ${money}`,
    note: "Las fichas no tienen valor en efectivo. Si no fuiste tú, cambia tu contraseña y comunícate con nosotros.",
  },
  refunded: {
    subject: (money) => `Tu reembolso de ${money}`,
    summary: (money, tokens) =>
      `Reembolsamos ${money} a tu forma de pago y retiramos las ${tokens} del pedido. Tu banco puede tardar unos días en mostrarlo.`,
  },
  chargedBack: {
    subject: (money) => `Se revirtió tu pago de ${money}`,
    summary: (money, tokens) => `Tu banco revirtió un pago de ${money}, así que retiramos las ${tokens} del pedido.`,
  },
  owed: (tokens) =>
    `Algunas ya se habían gastado, así que debes ${tokens}. Las fichas que recibas desde ahora cubren esa deuda, y podrás volver a comprar cuando quede saldada.`,
  reference: (id) => `Número de pedido: ${id}`,
  open: "Ver tu pedido",
};

export const orderLetterText = { en, es };
