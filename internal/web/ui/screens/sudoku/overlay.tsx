import type { Candidate } from "../../api.gen";
import { classes } from "../../kit";
import type { Arrow, Drawing } from "./drawing";
import { columnOf, rowOf } from "./geometry";

// The overlay is 900 units square, so a cell is 100. These agree with .sudoku-marks.
const markSpacing = 31;
const markRadius = 16;

type Point = [x: number, y: number];

const middleOf = (cell: number): Point => [columnOf(cell) * 100 + 50, rowOf(cell) * 100 + 50];

function pointOf({ cell: [row, column], digit }: Candidate): Point {
  return [
    column * 100 + 50 + (((digit - 1) % 3) - 1) * markSpacing,
    row * 100 + 50 + (Math.floor((digit - 1) / 3) - 1) * markSpacing,
  ];
}

/** The point that is some distance from a point on the way to another. */
function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** A gentle curve, so that arrows along one row do not hide each other or the marks between. */
function ArrowCurve({ arrow }: { arrow: Arrow }) {
  const [from, to] = [pointOf(arrow.from), pointOf(arrow.to)];
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  if (length === 0) return null;
  const bend = (length < 50 ? 34 : Math.min(22 + length * 0.06, 56)) / length;
  const control: Point = [(from[0] + to[0]) / 2 + dy * bend, (from[1] + to[1]) / 2 - dx * bend];
  const tip = towards(to, control, markRadius);
  const neck = towards(to, control, markRadius + 12);
  const [wingX, wingY] = [(tip[1] - neck[1]) / 2, (neck[0] - tip[0]) / 2];
  return (
    <g class={classes("sudoku-arrow", !arrow.strong && "weak")}>
      <path d={`M${towards(from, control, markRadius)}Q${control} ${neck}`} />
      <polygon points={`${tip} ${neck[0] + wingX},${neck[1] + wingY} ${neck[0] - wingX},${neck[1] - wingY}`} />
    </g>
  );
}

const ruled = (offsets: number[]) => offsets.map((at) => `M${at} 0v900M0 ${at}h900`).join("");

/** The lines of the grid, and the lines of a drawing. `heavy` is the path of the heavy lines, if not the boxes'. */
export function Overlay({ drawing, heavy = ruled([300, 600]) }: { drawing?: Drawing; heavy?: string }) {
  return (
    <svg class="sudoku-overlay" viewBox="0 0 900 900" aria-hidden="true">
      <path class="sudoku-rule" d={ruled([100, 200, 300, 400, 500, 600, 700, 800])} />
      <path class="sudoku-rule heavy" d={heavy} />
      {drawing?.rays?.map(([from, to]) => (
        <path class="sudoku-ray" d={`M${towards(middleOf(from), middleOf(to), 38)}L${middleOf(to)}`} />
      ))}
      {drawing?.crossed?.map((cell) => (
        <path class="sudoku-cross" d={`M${middleOf(cell)}m-12-12l24 24m0-24l-24 24`} />
      ))}
      {drawing?.arrows?.map((arrow) => (
        <ArrowCurve arrow={arrow} />
      ))}
    </svg>
  );
}
