import type { TicketFault, TicketKind } from "../../rules/ticket-code.ts";

export function ticketFault({ field, cause, length }: TicketFault, kind: TicketKind): string {
  const units = kind === "draw" ? "caracteres" : "dígitos";
  if (field === "validationCode") return `Escribe el número de validación de ${length} dígitos que aparece al raspar.`;
  if (cause === "characters") {
    return `Este número de boleto solo lleva ${kind === "draw" ? "letras y " : ""}dígitos. Revísalo e inténtalo de nuevo.`;
  }
  return `Escribe ${cause === "short" ? "los" : "como máximo"} ${length} ${units} del número de boleto.`;
}
