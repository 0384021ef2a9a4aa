// The pictures on the games' cards, each drawn about the middle of a square of 120.
import { t } from "../../kit";

const range = (n: number) => Array.from({ length: n }, (_, i) => i);

/** Moves a shape to one of n places round a circle, turning it with the circle. */
const around = (i: number, n: number, radius: number) => `rotate(${(360 * i) / n}) translate(0 ${-radius})`;

export function SudokuPicture() {
  const digits = ["5", "", "3", "", "7", "", "9", "", "1"];
  return (
    <>
      <rect class="sheet" x="-48" y="-48" width="96" height="96" rx="9" />
      <rect class="gold" x="-16" y="-16" width="32" height="32" />
      <path class="line" d="M-16-48v96M16-48v96M-48-16h96M-48 16h96" />
      {digits.map((digit, i) => (
        <text class="large" x={(i % 3) * 32 - 32} y={Math.floor(i / 3) * 32 - 32}>
          {digit}
        </text>
      ))}
      <g class="pencilled">
        <text x="-7" y="-39">
          2
        </text>
        <text x="7" y="-25">
          8
        </text>
        <text x="-39" y="-7">
          2
        </text>
        <text x="-25" y="-7">
          4
        </text>
        <text x="32" y="7">
          6
        </text>
      </g>
    </>
  );
}

export function ClockPicture() {
  return (
    <>
      {range(12).map((i) => (
        <rect
          class={i % 4 === 1 ? "sheet" : "red"}
          x="-7"
          y="-10"
          width="14"
          height="20"
          rx="2.5"
          transform={around(i, 12, 44)}
        />
      ))}
      <rect class="sheet" x="-14" y="-19" width="28" height="38" rx="4" />
      <path class="gold outlined" d="M-8 6l-1-12 5 4 4-7 4 7 5-4-1 12z" />
    </>
  );
}

export function TeamsPicture() {
  const pips = [
    [-8, -8],
    [8, -8],
    [0, 0],
    [-8, 8],
    [8, 8],
  ];
  return (
    <>
      <circle class="line dotted" r="43" />
      {range(8).map((i) => (
        <circle class={`outlined ${[0, 3, 5, 6].includes(i) ? "coral" : "sky"}`} r="10" transform={around(i, 8, 43)} />
      ))}
      <g transform="rotate(14)">
        <rect class="sheet" x="-17" y="-17" width="34" height="34" rx="8" />
        {pips.map(([x, y]) => (
          <circle class="pip" cx={x} cy={y} r="3" />
        ))}
      </g>
    </>
  );
}

export function RingPicture() {
  return (
    <>
      {range(5).map((i) => (
        <>
          <path class="line" transform={`rotate(${72 * i})`} d="M16.3-36.5A40 40 0 0 1 29.7-26.8m-1.5-7l1.5 7-7-.8" />
          <g transform={`${around(i, 5, 40)} rotate(${-72 * i})`}>
            <circle class={i === 0 ? "gold outlined" : "sheet"} r="13" />
            <text>{i + 1}</text>
          </g>
        </>
      ))}
    </>
  );
}

export function SentencePicture() {
  const words = t("page.home.three-words").split(" ");
  return (
    <>
      {words.map((_, row) => (
        <g transform={`translate(${row === 1 ? 4 : -4} ${row * 35 - 37})`}>
          <path
            class={row === 2 ? "gold outlined" : "sheet"}
            transform={row === 1 ? "scale(-1 1)" : undefined}
            d={`M-43-13h${[30, 58, 92][row]}a9 9 0 0 1 9 9v8a9 9 0 0 1-9 9H-38l-10 7 1-8a9 9 0 0 1-5-8v-8a9 9 0 0 1 9-9z`}
          />
          <text class="small" x={[-28, 14, 3][row]}>
            {words.slice(0, row + 1).join(" ")}
          </text>
        </g>
      ))}
    </>
  );
}
