import type { ReactNode } from "react";
import { call } from "#shared/client/call.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { historyText } from "#shared/i18n/history.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { listText } from "#shared/i18n/lists.ts";
import { clubDay } from "#shared/rules/club-time.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Dialog } from "#shared/ui/Dialog.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { type Asked, useAnswer } from "#widgets/runtime/use-answer.ts";

interface Common {
  language: Language;
  timeZone: string;
  onClose(): void;
}

interface ListDialogProps extends Common {
  title: string;
  asked: Asked<unknown>;
  lines: { key: string; name: string; note: string; amount: string }[] | undefined;
  children?: ReactNode;
}

function ListDialog({
  language,
  onClose,
  title,
  asked: { failure, reload },
  lines,
  children,
}: ListDialogProps): ReactNode {
  const text = historyText[language];
  return (
    <Dialog className="history-dialog" aria-labelledby="list-dialog-title" onClose={onClose}>
      <h2 id="list-dialog-title">{title}</h2>
      {!lines && !failure && <p role="status">{text.loading}</p>}
      {failure && <Notice isError>{failure.problem?.title ?? listText[language].failed}</Notice>}
      {failure && <Button onClick={reload}>{listText[language].tryAgain}</Button>}
      <ul className="plain-list">
        {lines?.map(({ key, name, note, amount }) => (
          <li key={key}>
            <span>
              {name}
              <span className="fine">{note}</span>
            </span>
            <b>{amount}</b>
          </li>
        ))}
      </ul>
      {children}
      <form method="dialog">
        <Button type="submit">{text.close}</Button>
      </form>
    </Dialog>
  );
}

export function PastRewardsDialog({ rewardId, ...common }: Common & { rewardId: number }): ReactNode {
  const { language, timeZone } = common;
  const [text, formats] = [historyText[language], formatsFor(language, timeZone)];
  const asked = useAnswer(`${rewardId}`, () =>
    call("GET /me/redemptions", { query: { rewardId, size: 100 } }, { language }),
  );
  const { items, total = 0 } = asked.value ?? {};
  const lines = items?.map(({ id, redeemedAt, quantity, spent, currency }) => ({
    key: id,
    name: formats.day(clubDay(new Date(redeemedAt), timeZone)),
    note: text.quantity(formats.number(quantity)),
    amount: amountIn(language, spent, currency),
  }));
  const title = items?.[0] ? inLanguage(items[0].title, language) : text.actions.pastRewards;
  return (
    <ListDialog {...common} {...{ title, asked, lines }}>
      {items && total > items.length && <p className="fine">{text.latest(items.length, formats.number(total))}</p>}
    </ListDialog>
  );
}

export function DrawingDialog({
  dialog,
  drawingId: id,
  ...common
}: Common & { dialog: "prizes" | "winners"; drawingId: number }): ReactNode {
  const { language, timeZone } = common;
  const [text, formats] = [historyText[language], formatsFor(language, timeZone)];
  const asked = useAnswer(`${id}`, () => call("GET /drawings/{id}", { params: { id } }, { language }));
  const drawing = asked.value;
  const lines =
    dialog === "prizes"
      ? drawing?.prizes.map(({ name, count, valueCents }, place) => ({
          key: `${place}`,
          name: inLanguage(name, language),
          note: text.quantity(formats.number(count)),
          amount: formats.money(valueCents),
        }))
      : drawing?.picks.flatMap(({ pseudonym, publicName, award }) => {
          if (award?.status !== "held") return [];
          const name = pseudonym === drawing.mine?.pseudonym ? text.you : (publicName ?? pseudonym);
          return {
            key: pseudonym,
            name,
            note: inLanguage(award.prizeName, language),
            amount: formats.money(award.valueCents),
          };
        });
  return (
    <ListDialog {...common} title={text.actions[dialog]} {...{ asked, lines }}>
      <a href={`/drawings/${id}`}>{text.verify}</a>
    </ListDialog>
  );
}
