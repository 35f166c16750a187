import { json } from "node:stream/consumers";
import type { NewPromotion } from "#shared/contracts/promotion-records.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { addressLine } from "#shared/rules/address.ts";
import { roundTime } from "#shared/rules/beacon-round.ts";
import { addPromotion, changePromotion, drawWith, openAwards, undrawnDrawings } from "../features/drawings/index.ts";
import type { Club } from "../platform/club.ts";
import { OperatorError } from "../platform/operator-error.ts";
import { refuse } from "../platform/refusal.ts";
import type { Terminal } from "./task.ts";

export const drawingCommandTasks = {
  async listPromotions(club: Club, _options: object, terminal: Terminal): Promise<void> {
    const promotions = await club.db.selectFrom("promotions").selectAll().orderBy("id").execute();
    for (const { id, name, kind, schedule, endsOn, rulesVersion } of promotions) {
      const days = `from ${schedule.startsOn}${endsOn ? ` to ${endsOn}` : ""}`;
      await terminal.print(
        `${id}: ${name.en} (${kind}), ${days}, repeats ${schedule.repeats}, rules version ${rulesVersion}`,
      );
    }
    await terminal.print(`Promotions: ${promotions.length}.`);
  },

  async savePromotion(club: Club, { id }: { id?: number }, terminal: Terminal): Promise<void> {
    const described = (await json(terminal.input).catch(({ message }) => {
      throw new OperatorError(`The file is not JSON: ${message}.`);
    })) as NewPromotion;
    if (id === undefined) return terminal.print(`Added promotion ${await addPromotion(club, described)}.`);
    await changePromotion(club, id, described);
    await terminal.print(`Changed promotion ${id}.`);
  },

  async listDrawings(club: Club, _options: object, terminal: Terminal): Promise<void> {
    const waiting = await undrawnDrawings(club, club.now());
    for (const { id, commitment } of waiting) {
      const awaited =
        commitment &&
        `round ${commitment.round} of chain ${commitment.chain}, due ${roundTime(commitment.round).toISOString()}`;
      await terminal.print(`Drawing ${id} waits for ${awaited ?? "a running server to publish its entries"}.`);
    }
    await terminal.print(`Drawings waiting: ${waiting.length}.`);
  },

  async signDrawing(
    club: Club,
    { id, signature }: { id: number; signature: string },
    terminal: Terminal,
  ): Promise<void> {
    if (!(await drawWith(club, id, signature.trim().toLowerCase()))) refuse("drawing.notWaiting");
    await terminal.print(`The signature is right. Drawing ${id} is drawn: ${club.config.publicOrigin}/drawings/${id}`);
  },

  async listPrizes(club: Club, _options: object, terminal: Terminal): Promise<void> {
    const { money } = formatsFor("en", club.settings.timeZone);
    const awards = await openAwards(club, club.db);
    for (const { id, drawingId, address, missingChecks, approvers, approversNeeded, ...award } of awards) {
      const lines = [
        `Prize ${id}: ${award.prizeName.en}, ${money(award.valueCents)}, drawing ${drawingId}`,
        `${award.firstName} ${award.lastName}, ${award.email}`,
        address ? `Claimed. Send to ${addressLine(address)}` : `Unclaimed, until ${award.claimBy.toISOString()}`,
        award.isDisputed && "FLAGGED: a ticket behind these entries was cancelled after the close.",
        award.isIneligible && "FLAGGED: this player has since been marked ineligible.",
        missingChecks.length > 0 && `Checks to record: ${missingChecks.join(", ")}`,
        `Approvals: ${approvers.length} of ${approversNeeded}`,
      ];
      await terminal.print(lines.filter(Boolean).join("\n  "));
    }
    await terminal.print(`Prizes to claim or pay: ${awards.length}.`);
  },
};
