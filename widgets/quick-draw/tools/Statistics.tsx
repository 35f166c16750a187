import { Flame, Snowflake } from "lucide";
import { type ReactNode, useMemo } from "react";
import { toolsText } from "#shared/i18n/quick-draw/tools.ts";
import { hotAndCold } from "#shared/rules/number-statistics.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { type ToolProps, useResults } from "./use-results.ts";

const RUN = { size: 100 };
const NUMBERS_EACH = 5;
const ICONS = { hot: Flame, cold: Snowflake };

export function Statistics(props: ToolProps): ReactNode {
  const { view, rules } = props;
  const text = toolsText[view.language];
  const results = useResults(props, RUN);
  const counted = useMemo(() => {
    if (typeof results === "string") return results;
    // Under earlier rules, some of today's numbers could not come up.
    const draws = results.filter(({ date }) => date >= (rules.from ?? ""));
    return draws.length > 0 ? { draws: draws.length, ...hotAndCold(rules, draws, NUMBERS_EACH) } : "none";
  }, [results, rules]);
  if (typeof counted === "string") return <p className="fine">{view.text[counted]}</p>;

  return (
    <div className="statistics">
      {(["hot", "cold"] as const).map((kind) => (
        <div key={kind} className={kind}>
          <h3>
            <Icon shape={ICONS[kind]} /> <span>{text[kind]}</span>
          </h3>
          <dl>
            {counted[kind].map(({ number, times }) => (
              <div key={number}>
                <dt>{number}</dt>
                <dd>{text.times(times)}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
      <p className="fine">
        <span>{text.over(counted.draws)}</span> {text.chance}
      </p>
    </div>
  );
}
