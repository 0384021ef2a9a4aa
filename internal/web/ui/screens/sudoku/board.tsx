import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, createStore, t, useStore } from "../../kit";
import { markKey, type Drawing } from "./drawing";
import { cellAt, columnOf, peersOf, rowOf, views } from "./geometry";
import { Overlay } from "./overlay";
import { digitAt, digitIn, digits, marksAt, type Position } from "./position";

interface BoardProps {
  position: Position;
  label?: string;
  /** The cells as they are laid out, nine to a line. By default, by rows. */
  layout?: readonly number[][];
  /** The path of the heavy lines, for a layout that has no boxes. */
  heavy?: string;
  chosen?: number;
  /** Makes the board one that takes the focus, clicks and arrow keys. */
  onChoose?(cell: number): void;
  drawing?: Drawing;
  /** Entries to mark as mistakes. */
  wrong?: readonly number[];
  /** Cells that have just completed a house. They glow for a moment. */
  cheered?: readonly number[];
  /** Covers the board, as when the game is paused. */
  children?: ComponentChildren;
}

/** The cell whose name the user is pointing at in an explanation. */
export const pointedCell = createStore<number | undefined>(undefined);

const steps: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [8, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, 8],
  ArrowRight: [0, 1],
};

/** The place, in reading order, to which a key leads from another; undefined if it is no such key. */
export function placeAfterKey({ key, altKey, metaKey }: KeyboardEvent, from: number | undefined): number | undefined {
  const step = altKey || metaKey ? undefined : steps[key];
  if (step === undefined) return undefined;
  return from === undefined ? 0 : cellAt([(rowOf(from) + step[0]) % 9, (columnOf(from) + step[1]) % 9]);
}

/** Brings the focus to the board, where a screen reader reads the cell out and Space presses no button. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('.sudoku-cell[tabindex="0"]')?.focus({ preventScroll: true });
}

export function Board(props: BoardProps) {
  const { position, chosen, onChoose, drawing, layout = views()[0] } = props;
  const grid = useRef<HTMLDivElement>(null);
  const order = layout.flat();
  const pointed = useStore(pointedCell);

  // The focus follows the choice, so that a screen reader reads the cell out.
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement))
      grid.current.querySelector<HTMLElement>(".chosen")?.focus({ preventScroll: true });
  }, [chosen]);

  function onKeyDown(event: KeyboardEvent) {
    const cell = order[placeAfterKey(event, chosen === undefined ? undefined : order.indexOf(chosen)) ?? -1];
    if (cell === undefined) return;
    event.preventDefault();
    onChoose?.(cell);
  }

  // While something is being explained, nothing else is lit.
  const lit = drawing === undefined && chosen !== undefined ? peersOf(chosen) : [];
  const litDigit = drawing === undefined && chosen !== undefined ? digitAt(position, chosen) : 0;
  const answerAt = (cell: number) =>
    drawing?.answer && cellAt(drawing.answer.cell) === cell ? drawing.answer.digit : 0;
  const toneOf = (cell: number) => (props.wrong?.includes(cell) ? "wrong" : drawing?.cells.get(cell));
  return (
    <div class="sudoku-board paper">
      <div
        ref={grid}
        role={onChoose ? "grid" : "table"}
        aria-label={props.label ?? t("sudoku-page.grid")}
        onKeyDown={onKeyDown}
      >
        {layout.map((line) => (
          <div role="row">
            {line.map((cell) => (
              <div
                role={onChoose ? "gridcell" : "cell"}
                data-cell={cell}
                class={classes(
                  "sudoku-cell",
                  digitIn(position.puzzle, cell) > 0 && "given",
                  cell === chosen && "chosen",
                  cell === pointed && "pointed",
                  lit.includes(cell) && "lit",
                  litDigit > 0 && digitAt(position, cell) === litDigit && "alike",
                  props.cheered?.includes(cell) && "cheered",
                  toneOf(cell),
                )}
                style={{ "--distance": rowOf(cell) + columnOf(cell) }}
                tabIndex={onChoose && (cell === (chosen ?? 0) ? 0 : -1)}
                aria-selected={onChoose && cell === chosen}
                aria-label={describe(position, cell, answerAt(cell), toneOf(cell) === "wrong")}
                onFocus={() => onChoose?.(cell)}
                onClick={() => onChoose?.(cell)}
              >
                {answerAt(cell) ? (
                  <span class="sudoku-answer">{answerAt(cell)}</span>
                ) : (
                  <Written {...{ position, cell, drawing, litDigit }} />
                )}
              </div>
            ))}
          </div>
        ))}
      </div>
      <Overlay drawing={drawing} heavy={props.heavy} />
      {props.children}
    </div>
  );
}

function Written({
  position,
  cell,
  drawing,
  litDigit,
}: {
  position: Position;
  cell: number;
  drawing?: Drawing;
  litDigit: number;
}) {
  const digit = digitAt(position, cell);
  if (digit > 0) return <span key={digit}>{digit}</span>;

  const marks = marksAt(position, cell);
  if (marks.length === 0) return null;
  return (
    <div class="sudoku-marks">
      {digits.map((mark) =>
        marks.includes(mark) ? (
          <span
            class={drawing?.marks?.get(markKey(cell, mark)) ?? (mark === litDigit ? "alike" : undefined)}
          >{`${mark} `}</span>
        ) : (
          <span />
        ),
      )}
    </div>
  );
}

function describe(position: Position, cell: number, answer: number, wrong: boolean): string {
  const [Digit, marks] = [answer || digitAt(position, cell), marksAt(position, cell)];
  const what = digitIn(position.puzzle, cell)
    ? "given"
    : answer
      ? "answer"
      : Digit
        ? "entry"
        : marks.length > 0
          ? "marks"
          : "empty";
  const text = t(`sudoku-page.cell.${what}`, {
    Row: rowOf(cell) + 1,
    Column: columnOf(cell) + 1,
    Digit,
    Marks: marks.join(", "),
  });
  return wrong ? `${text}. ${t("sudoku-page.cell.wrong")}` : text;
}
