import { Plus } from "lucide";
import type { ReactNode } from "react";
import type { DrawResult } from "#shared/contracts/results.ts";
import { drawsText, drawsWords as words } from "#shared/i18n/staff/draws.ts";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import { shortDay } from "../kit/context.ts";
import {
  ActionButton,
  Badge,
  dayAndTime,
  Loaded,
  labelOf,
  language,
  type PageProps,
  Panel,
  Screen,
  say,
  Table,
  useAnswer,
} from "../kit/index.ts";
import "./results.css";

const text = drawsText[language];
const back = { href: "/staff/results", label: consoleText[language].pages.results };

const whenDrawn = ({ date, drawnAt }: DrawResult): string => (drawnAt ? dayAndTime(drawnAt) : shortDay(date));

function balls({
  numbers,
  bonus,
  corrected,
}: Pick<DrawResult, "numbers" | "bonus"> & { corrected?: boolean }): ReactNode {
  return (
    <span className="drawn">
      {numbers.map((number, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a digit game's numbers repeat
        <b key={place}>{number} </b>
      ))}
      {bonus !== null && (
        <b className="bonus">
          <span className="spoken">{labelOf(words, "bonus")} </span>
          {bonus}
        </b>
      )}
      {corrected && <Badge tone="warn">{text.corrected}</Badge>}
    </span>
  );
}

function GameResults({ id, name }: { id: number; name: string }): ReactNode {
  const params = { id };
  const actions = (
    <>
      <ActionButton
        call="POST /staff/games/{id}/jackpots"
        params={params}
        words={words}
        label={text.setJackpot}
        done={text.jackpotSet}
      />
      <ActionButton
        call="POST /staff/games/{id}/results"
        params={params}
        words={words}
        look="primary"
        icon={Plus}
        label={text.add}
        done={text.added}
      />
    </>
  );
  return (
    <Screen title={name} back={back} actions={actions}>
      <Table
        call="GET /staff/games/{id}/results"
        input={{ params, query: { size: 10 } }}
        words={words}
        columns={[{ name: "date", cell: whenDrawn }, "drawNumber", { name: "numbers", cell: balls }]}
        actions={(result) => (
          <ActionButton
            call="POST /staff/games/{id}/corrections"
            params={params}
            fixed={{ draw: result }}
            initial={result}
            words={words}
            look="quiet"
            label={text.correct}
            title={text.correctTitle(whenDrawn(result))}
            confirm={text.correctConfirm}
            done={text.correctedDone}
          />
        )}
        empty={text.noResults}
      />
      <Panel title={text.corrections}>
        <Table
          call="GET /staff/games/{id}/corrections"
          input={{ params }}
          words={words}
          columns={[
            "correctedAt",
            "date",
            "drawNumber",
            { name: "numbersBefore", cell: (row) => balls({ numbers: row.numbersBefore, bonus: row.bonusBefore }) },
            "reason",
          ]}
          empty={text.noCorrections}
        />
      </Panel>
    </Screen>
  );
}

function OneGame({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useAnswer("GET /staff/draw-games", { query: { ids: id } })}>
      {({ items: [game] }) =>
        game ? <GameResults id={game.id} name={say(game.name)} /> : <Screen title={text.noSuchGame} back={back} />
      }
    </Loaded>
  );
}

export function Page({ id }: PageProps): ReactNode {
  if (id) return <OneGame id={id} />;
  return (
    <Screen title={back.label} intro={text.resultsIntro}>
      <Table
        call="GET /staff/draw-games"
        words={words}
        columns={[
          "name",
          { name: "latest", cell: ({ latest }) => (latest ? whenDrawn(latest) : "—") },
          { name: "numbers", cell: ({ latest }) => latest && balls(latest) },
        ]}
        link={(game) => `/staff/results/${game.id}`}
        empty={text.noGames}
      />
    </Screen>
  );
}
