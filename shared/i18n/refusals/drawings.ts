import type { RefusalCatalogue } from "./sentences.ts";

export const drawingRefusals = {
  "promotion.unavailable": {
    en: "This promotion is not available.",
    es: "Esta promoción no está disponible.",
  },
  "promotion.frozen": {
    en: "Players have entered this promotion, so its terms cannot change. End it and start another.",
    es: "Ya hay participaciones en esta promoción, así que sus condiciones no pueden cambiar. Termínala y crea otra.",
  },
  "drawing.notClosed": {
    en: "The list of entries is published once this drawing has closed. Come back then.",
    es: "La lista de participaciones se publica cuando cierra este sorteo. Vuelve entonces.",
  },
  "drawing.notDrawn": {
    en: "This drawing has no winners yet. Its proof is published when they are picked.",
    es: "Este sorteo aún no tiene ganadores. Su prueba se publica cuando se eligen.",
  },
  "drawing.notWaiting": {
    en: "This drawing is not waiting for the beacon: it is still open, or has been drawn.",
    es: "Este sorteo no está esperando a la baliza: sigue abierto o ya se realizó.",
  },
  "drawing.wrongSignature": {
    en: "That is not the beacon's signature for this drawing's round. Copy it again, with all 96 characters.",
    es: "Esa no es la firma de la baliza para la ronda de este sorteo. Cópiala de nuevo, con sus 96 caracteres.",
  },
  "prize.unavailable": {
    en: "We could not find this prize. Check that you are signed in with the account that won it.",
    es: "No encontramos este premio. Comprueba que iniciaste sesión con la cuenta que lo ganó.",
  },
  "prize.passedOn": {
    en: "This prize can no longer be claimed. If you think that is a mistake, send us feedback.",
    es: "Este premio ya no se puede reclamar. Si crees que es un error, envíanos tus comentarios.",
  },
  "prize.alreadyClaimed": {
    en: "You have already claimed this prize. To change its address, send us feedback.",
    es: "Ya reclamaste este premio. Para cambiar la dirección, envíanos tus comentarios.",
  },
  "prize.notClaimed": {
    en: "The winner has not claimed this prize yet.",
    es: "La persona ganadora aún no ha reclamado este premio.",
  },
  "prize.alreadyPaid": {
    en: "This prize has been paid, so its record cannot change.",
    es: "Este premio ya se pagó, así que su registro no puede cambiar.",
  },
  "prize.checksMissing": {
    en: ({ cause = "" }) => `Record these checks before the prize is paid: ${cause}.`,
    es: ({ cause = "" }) => `Registra estas comprobaciones antes de pagar el premio: ${cause}.`,
  },
  "prize.sameApprover": {
    en: "You have approved this payment already. A second person must approve it too.",
    es: "Ya aprobaste este pago. Debe aprobarlo también una segunda persona.",
  },
  "prize.outstanding": {
    en: "You have a prize that has not been paid. Claim it and wait for it, or send us feedback to give it up, and then try again.",
    es: "Tienes un premio sin pagar. Reclámalo y espera a recibirlo, o escríbenos para renunciar a él, y vuelve a intentarlo.",
  },
} satisfies RefusalCatalogue;
