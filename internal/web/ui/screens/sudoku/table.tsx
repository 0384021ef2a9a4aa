import type { ComponentChildren } from "preact";
import { classes, Felt, Icon, t, type IconName } from "../../kit";
import { digits } from "./position";

interface TableProps {
  /** A line above the side column; on a phone, above the board. */
  head?: ComponentChildren;
  board: ComponentChildren;
  children: ComponentChildren;
}

/** The felt, with a board and a column beside it. */
export function Table({ head, board, children }: TableProps) {
  return (
    <Felt expandable class="sudoku-table">
      <div class="sudoku-head row">{head}</div>
      <div class="sudoku-frame">
        {["columns", "rows"].map((lines) => (
          <div class={`sudoku-numbers of-${lines}`} aria-hidden="true">
            {digits.map((number) => (
              <span>{number}</span>
            ))}
          </div>
        ))}
        {board}
      </div>
      <div class="sudoku-side stack">{children}</div>
    </Felt>
  );
}

/** On a phone the words are below the board, and no use without the whole of it. */
export function showBoard(): void {
  document.querySelector(".sudoku-frame")?.scrollIntoView({ block: "nearest" });
}

interface KeypadProps {
  onDigit(digit: number): void;
  /** How many of each digit are still to be placed. */
  left?(digit: number): number;
  /** Draws the digits as pencil marks. */
  pencil?: boolean;
}

export function Keypad({ onDigit, left, pencil }: KeypadProps) {
  return (
    <div class={classes("sudoku-keypad", pencil && "pencil")} role="group" aria-label={t("sudoku-page.digits")}>
      {digits.map((digit) => (
        <button
          type="button"
          class={classes(left && left(digit) <= 0 && "used-up")}
          data-digit={digit}
          onClick={() => onDigit(digit)}
        >
          <span>{digit}</span>
          {left && <small aria-hidden="true">{left(digit) > 0 ? left(digit) : <Icon name="check" />}</small>}
        </button>
      ))}
    </div>
  );
}

/** A button with its name under its picture. */
export function Tool(props: { icon: IconName; label: string; pressed?: boolean; disabled?: boolean; onClick(): void }) {
  return (
    <button
      type="button"
      class="sudoku-tool"
      aria-pressed={props.pressed}
      aria-disabled={props.disabled}
      onClick={() => props.disabled || props.onClick()}
    >
      <Icon name={props.icon} />
      {props.label}
    </button>
  );
}

/** The digit that a key stands for, and whether Shift turned it into some other character. */
export function digitOfKey(event: KeyboardEvent): { digit: number; shifted: boolean } | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  // A French keyboard needs Shift for a plain digit, so what was typed comes first.
  if (/^[1-9]$/.test(event.key)) return { digit: Number(event.key), shifted: false };
  if (event.shiftKey && /^Digit[1-9]$/.test(event.code)) return { digit: Number(event.code.at(-1)), shifted: true };
  return undefined;
}
