import type { ReactNode } from "react";
import type { HelpText, SampleKind } from "#shared/i18n/ticket-help.ts";

const INK = "#2b1b14";

/** Bars that look the part and encode nothing. */
function Barcode({ x, y, width }: { x: number; y: number; width: number }): ReactNode {
  return (
    <path
      d={`M${x} ${y}h${width}`}
      stroke={INK}
      strokeWidth="26"
      strokeDasharray="2 2 1 1 4 2 1 3 3 1 1 2 2 1 5 2 1 1"
    />
  );
}

/** A printed number, ringed, with the step that speaks of it. */
function Marked({
  x,
  y,
  width,
  step,
  children,
}: {
  x: number;
  y: number;
  width: number;
  step: number;
  children: string;
}): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y="-14" width={width} height="28" rx="8" fill="#fff" className="ring" />
      <text y="5" className="printed" textLength={width - 26} lengthAdjust="spacingAndGlyphs">
        {children}
      </text>
      <circle cx={-width / 2 - 3} cy="-12" r="11" className="badge" />
      <text x={-width / 2 - 3} y="-7" className="step">
        {step}
      </text>
    </g>
  );
}

export function ScratchSample({ text }: { text: HelpText }): ReactNode {
  return (
    <>
      <rect x="8" y="10" width="160" height="210" rx="10" fill="#1f5c47" />
      <path d="M48 84a40 40 0 0 1 80 0z" fill="#f5b335" />
      <path
        d="M88 84V42m0 28h-9q-5 0-5-5v-9m14 8h9q5 0 5-5v-8"
        stroke="#134031"
        strokeWidth="8"
        strokeLinecap="round"
        fill="none"
      />
      <rect x="20" y="84" width="136" height="124" rx="8" fill="#fff8ee" />
      {[44, 88, 132].flatMap((x) =>
        [108, 146].map((y) => (
          <circle key={`${x} ${y}`} cx={x} cy={y} r="15" fill={x === y - 20 ? "#f5b335" : "#c3c7cf"} />
        )),
      )}
      <path d="M28 176l120-3 2 24-122 4z" fill="#c3c7cf" />
      <Marked x={96} y={187} width={60} step={2}>
        042
      </Marked>
      <rect x="184" y="10" width="168" height="210" rx="10" fill="#fff" stroke="#c9b8a6" />
      <path
        d="M200 32h136m-136 13h136m-136 13h110m-110 21h136m-136 13h136m-136 13h72"
        stroke="#e3d8ca"
        strokeWidth="5"
        strokeLinecap="round"
      />
      <Barcode x={202} y={142} width={132} />
      <Marked x={270} y={187} width={148} step={1}>
        1401-012345-067
      </Marked>
      <text x="88" y="241" className="caption">
        {text.front}
      </text>
      <text x="268" y="241" className="caption">
        {text.back}
      </text>
    </>
  );
}

const DRAW_CODE = "7KD2M-40ZQ8-B1X6T-93RWA-5HC0P";
const TERMINAL_TICKETS = {
  fastPlay: { colour: "#b8401b", lines: ["12 $5    07 $20    31 $2", "24 $1    18 $50    09 $5"], code: DRAW_CODE },
  draw: { colour: "#4a2245", lines: ["A  04 11 23 30 38 41", "B  02 09 17 26 33 44"], code: DRAW_CODE },
  quickDraw: { colour: "#17607a", lines: ["03 14 27 35 48", "52 61 66 74 80"], code: "0700-1234-5678-9012-3456-7890" },
};

/** A ticket that a store's terminal prints. */
export function TerminalSample({ kind, text }: { kind: Exclude<SampleKind, "scratch">; text: HelpText }): ReactNode {
  const { colour, lines, code } = TERMINAL_TICKETS[kind];
  return (
    <>
      <path d={`M40 10h280v224${"l-7 6-7-6".repeat(20)}z`} fill="#fff" stroke="#c9b8a6" />
      <path d="M40 10h280v46H40z" fill={colour} />
      <text x="180" y="41" className="banner">
        {text.kinds[kind]}
      </text>
      {lines.map((line, place) => (
        <text key={line} x="180" y={88 + place * 24} className="printed">
          {line}
        </text>
      ))}
      <Marked x={180} y={156} width={252} step={1}>
        {code}
      </Marked>
      <Barcode x={70} y={202} width={220} />
    </>
  );
}
