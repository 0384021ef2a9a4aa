import { useEffect, useState } from "preact/hooks";
import type { SudokuStep } from "../../api.gen";
import { Select, t } from "../../kit";
import { pointedCell } from "./board";
import { drawStep, needsNoCandidates, type Drawing } from "./drawing";
import { cellAt } from "./geometry";
import { withCandidates, type Position } from "./position";

/** A step on show: what the board should hold, and which of its chains is drawn. */
export interface ShownStep {
  step: SudokuStep;
  position: Position;
  drawing: Drawing;
  branch: number;
  setBranch(branch: number): void;
}

/** More links than this, drawn together, cannot be followed. */
const maxLinks = 24;

/** Shows a step on a position, with every candidate pencilled in if the step rests on them. */
export function useShownStep(position: Position | undefined, step: SudokuStep | undefined): ShownStep | undefined {
  const [choice, setChoice] = useState<{ step: SudokuStep; branch: number }>();
  if (position === undefined || step === undefined) return undefined;
  const branch = choice?.step === step ? choice.branch : Number(step.chains.flat().length > maxLinks);
  const whole = step.place.length + step.remove.length > 0;
  // A hint of degree 1 or 2 names a digit only if it is about that digit's candidates.
  const plain = whole ? needsNoCandidates(step) : step.digits.length === 0;
  return {
    step,
    position: plain ? position : withCandidates(position),
    drawing: drawStep(position, step, branch),
    branch,
    setBranch: (chosen) => setChoice({ step, branch: chosen }),
  };
}

/** Words from the server, which come in lines. Long ones scroll, so they can take the focus. */
export function Prose({ text }: { text: string }) {
  useEffect(() => () => pointedCell.set(undefined), [text]);
  return (
    <div class="sudoku-prose" role="status" tabIndex={0}>
      {text.split("\n").map((line) => (
        <p style={{ "--indent": line.length - line.trimStart().length }}>
          {line.split(/\b([rf][1-9]c[1-9])\b/).map((part, i) => (i % 2 === 0 ? part : <CellName name={part} />))}
        </p>
      ))}
    </div>
  );
}

/** Rings its cell on the board while it is pointed at or touched. */
function CellName({ name }: { name: string }) {
  return (
    <span
      class="sudoku-cell-name"
      onMouseEnter={() => pointedCell.set(cellAt([Number(name[1]) - 1, Number(name[3]) - 1]))}
      onMouseLeave={() => pointedCell.set(undefined)}
    >
      {name}
    </span>
  );
}

/** A step's reasoning, and a key to its drawing. */
export function StepText({ shown }: { shown: ShownStep }) {
  const { step, drawing } = shown;
  const tones = new Set(drawing.marks?.values());
  const chained = step.chains.length > 0;
  const branches = step.chains.map((_, i) => ({ value: i + 1, label: t("sudoku-page.branch", { Number: i + 1 }) }));
  return (
    <>
      <Prose text={step.text} />
      {tones.size > 0 && (
        <ul class="sudoku-key row">
          {(["pattern", "off", "extra", "remove", "place"] as const)
            .filter((tone) => tones.has(tone))
            .map((tone) => (
              <li>
                <span class={tone} /> {t(`sudoku-page.key.${tone === "pattern" && chained ? "on" : tone}`)}
              </li>
            ))}
        </ul>
      )}
      {branches.length > 1 && (
        <Select
          label={t("sudoku-page.branches")}
          hideLabel
          value={shown.branch}
          onChange={shown.setBranch}
          options={[{ value: 0, label: t("sudoku-page.all-branches") }, ...branches]}
        />
      )}
    </>
  );
}
