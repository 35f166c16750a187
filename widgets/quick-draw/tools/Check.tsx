import { type ReactNode, type SubmitEvent, useState } from "react";
import { toolsText } from "#shared/i18n/quick-draw/tools.ts";
import { readPicks } from "#shared/rules/number-statistics.ts";
import { drawLabel } from "../view.ts";
import { type Run, type ToolProps, useResults } from "./use-results.ts";

const RUN_SIZES = [1, 2, 3, 4, 5, 10, 20, 50, 100];
const USUAL_RUN_SIZE = 10;

/** Matches a ticket's numbers against its run of draws, and goes on as the draws come. */
export function Check(props: ToolProps): ReactNode {
  const { view, rules } = props;
  const text = toolsText[view.language];
  const [ticket, setTicket] = useState<Run & { numbers: number[] }>();
  const [fault, setFault] = useState<{ field: string; sentence: string }>();
  const results = useResults(props, ticket);

  function submit(event: SubmitEvent<HTMLFormElement>): undefined {
    event.preventDefault();
    const form = event.currentTarget;
    const typed = (name: string): string => `${new FormData(form).get(name)}`;
    const reject = (field: string, sentence: string): undefined => {
      setTicket(undefined);
      setFault({ field, sentence });
      (form.elements.namedItem(field) as HTMLElement).focus();
    };
    const picks = readPicks(typed("numbers"), rules);
    if ("fault" in picks)
      return reject("numbers", picks.fault === "none" ? text.none : text[picks.fault](picks.number));
    const first = typed("first")
      .normalize("NFKC")
      .replace(/[#,\s]/g, "");
    if (!/^\d{0,9}$/.test(first)) return reject("first", text.badFirstDraw);
    setFault(undefined);
    setTicket({ numbers: picks.numbers, size: Number(typed("size")), firstDraw: first ? Number(first) : undefined });
  }

  const picked = ticket?.numbers ?? [];
  const rows = (typeof results === "string" ? [] : results).map((result) => ({
    result,
    hits: picked.filter((number) => result.numbers.includes(number)),
  }));
  function verdict(): string {
    if (typeof results === "string") return view.text[results];
    if (rows.length === 0) return text.noDraws;
    return text.best(Math.max(...rows.map(({ hits }) => hits.length)), picked.length, rows.length);
  }

  return (
    <div className="check">
      <form onSubmit={submit}>
        <label className="whole">
          {text.yourNumbers}
          <input
            name="numbers"
            inputMode="decimal"
            autoComplete="off"
            maxLength={200}
            aria-describedby="range"
            aria-invalid={fault?.field === "numbers"}
          />
        </label>
        <p id="range" className="whole fine">
          {text.range(rules.min, rules.max)}
        </p>
        <label>
          {text.firstDraw}
          <input
            name="first"
            inputMode="numeric"
            autoComplete="off"
            placeholder={text.latest}
            aria-invalid={fault?.field === "first"}
          />
        </label>
        <label>
          {text.draws}
          <select name="size" defaultValue={USUAL_RUN_SIZE}>
            {RUN_SIZES.map((size) => (
              <option key={size} value={size}>
                {size}
              </option>
            ))}
          </select>
        </label>
        <button type="submit" part="button" className="whole">
          {text.submit}
        </button>
      </form>
      <p className={fault ? "verdict fault" : "verdict"} role="status">
        {fault?.sentence ?? (ticket && verdict())}
      </p>
      {rows.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must take the keyboard
        <ol className="draws" tabIndex={0} aria-label={text.draws}>
          {rows.map(({ result, hits }) => (
            <li key={drawLabel(result) + result.drawnAt + result.date}>
              <b>{drawLabel(result) || result.date}</b>
              <span>
                {hits.map((number) => (
                  <mark key={number}>{number} </mark>
                ))}
              </span>
              {text.matched(hits.length, picked.length)}
            </li>
          ))}
        </ol>
      )}
      <p className="fine">{text.unofficial}</p>
    </div>
  );
}
