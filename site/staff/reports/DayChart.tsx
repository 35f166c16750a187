import { type PointerEvent, type ReactNode, useState } from "react";
import type { Report } from "#shared/contracts/reports.ts";
import type { Figure } from "#shared/rules/reports.ts";
import { fullDay, shortDay, showFigure, showTick, text } from "./figures.ts";
import { ticksFor } from "./ticks.ts";

interface DayChartProps {
  days: Report["days"];
  /** The first is drawn as bars or an area, and the others as lines over it. All are in one unit. */
  figures: [Figure, ...Figure[]];
  shape: "bars" | "area";
}

const MOST_DAY_LABELS = 5;
/** Beyond this, a gap between bars would be thinner than a pixel. */
const MOST_SEPARATE_BARS = 100;

/** Drawn a day to a unit across and in percent down, and stretched to fit. Its words are HTML, so they keep their size. */
export function DayChart({ days, figures, shape }: DayChartProps): ReactNode {
  const [pointedAt, setPointedAt] = useState(-1);
  const [first, ...lines] = figures;
  const valuesOf = (name: Figure): number[] => days.map((day) => day[name] ?? 0);
  const ticks = ticksFor(figures.flatMap(valuesOf));
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const down = (value: number): number => (100 * (high - value)) / (high - low);
  const across = (place: number): number => (100 * (place + 0.5)) / days.length;

  function line(name: Figure): string {
    const heights = valuesOf(name).map(down);
    return `M0 ${heights[0]}${heights.map((height, place) => `L${place + 0.5} ${height}`).join("")}h0.5`;
  }
  const gap = days.length > MOST_SEPARATE_BARS ? 0 : 0.14;
  const bars = valuesOf(first).map((value, at) => `M${at + gap} ${down(0)}V${down(value)}h${1 - 2 * gap}V${down(0)}z`);

  function summary(name: Figure): string {
    const values = valuesOf(name);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const day = fullDay(days[values.indexOf(most)]?.day ?? "");
    return text.chartSummary(text.figures[name], showFigure(name, least), showFigure(name, most), day);
  }

  function point(event: PointerEvent): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    setPointedAt(Math.floor(((event.clientX - left) / width) * days.length));
  }

  const every = Math.ceil(days.length / MOST_DAY_LABELS);
  const pointed = days[pointedAt];
  return (
    <div className={`chart ${shape}`} role="img" aria-label={figures.map(summary).join(" ")}>
      {lines.length > 0 && (
        <p className="chart-key">
          {figures.map((name, place) => (
            <span key={name} className={`series-${place}`}>
              {text.figures[name]}
            </span>
          ))}
        </p>
      )}
      <div
        className="plot"
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointedAt(-1)}
      >
        {ticks.map((tick) => (
          <p key={tick} className={tick === 0 ? "tick zero" : "tick"} style={{ top: `${down(tick)}%` }}>
            <span>{showTick(first, tick)}</span>
          </p>
        ))}
        <svg viewBox={`0 0 ${days.length} 100`} preserveAspectRatio="none" aria-hidden="true">
          {pointed && <rect className="pointed" x={pointedAt} width={1} height={100} />}
          <path className="filled series-0" d={shape === "bars" ? bars.join("") : `${line(first)}V${down(0)}H0z`} />
          {shape === "area" && <path className="line series-0" d={line(first)} />}
          {lines.map((name, place) => (
            <path key={name} className={`line series-${place + 1}`} d={line(name)} />
          ))}
        </svg>
        {days.map(
          ({ day }, place) =>
            place % every === Math.floor((every - 1) / 2) && (
              <span key={day} className="day-label" style={{ left: `${across(place)}%` }}>
                {shortDay(day)}
              </span>
            ),
        )}
        {pointed && (
          <div className="readout" style={{ left: `${across(pointedAt)}%`, translate: `${-across(pointedAt)}% -75%` }}>
            <b>{fullDay(pointed.day)}</b>
            {figures.map((name) => (
              <p key={name}>
                {text.figures[name]} <b>{showFigure(name, pointed[name])}</b>
              </p>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
