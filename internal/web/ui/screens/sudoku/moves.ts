import { useState } from "preact/hooks";
import { notify, t, useKeys } from "../../kit";
import { focusBoard, placeAfterKey } from "./board";
import { changeGame, isSolved, moved, redone, undone, type Game } from "./games";
import { housesOf } from "./geometry";
import { advance, useHint } from "./hint";
import {
  blank,
  digitAt,
  digitIn,
  entryAt,
  marksAt,
  withCandidates,
  withDigit,
  withMarkToggled,
  withoutMarks,
  withWriting,
  type Position,
} from "./position";
import { settings } from "./settings";
import { digitOfKey } from "./table";
import { togglePause } from "./timer";

/** All that a player can do to a game, by button or by key. */
export function useMoves(game: Game) {
  const { position, solution } = game;
  const { puzzle } = position;
  const [chosen, choose] = useState<number>();
  const [pencil, setPencil] = useState(false);
  const [cheered, setCheered] = useState<number[]>([]);
  /** The position as it was when the player last asked for a check. */
  const [checked, setChecked] = useState<Position>();
  const hint = useHint(position);

  const open = !game.paused && !isSolved(game);
  const isWrong = (cell: number) => ![0, digitIn(solution, cell)].includes(entryAt(position, cell));
  const mistakes = position.cells.map((_, cell) => cell).filter(isWrong);
  const filled = withCandidates(position);
  const hasAllMarks = filled.cells.every(
    ([entry, marks], cell) => entry > 0 || marks.length === marksAt(position, cell).length,
  );

  function move(to: Position) {
    if (open) changeGame(puzzle, (now) => moved(now, to));
  }

  function write(digit: number, asMark: boolean) {
    // With no cell to write in, a digit lights its like, by choosing a clue that has it.
    if (chosen === undefined || digitIn(puzzle, chosen) > 0) {
      if (puzzle.includes(String(digit))) choose(puzzle.indexOf(String(digit)));
      return;
    }
    if (asMark) return move(withMarkToggled(position, chosen, digit));
    if (entryAt(position, chosen) === digit) return erase();
    const next = withDigit(position, chosen, digit, settings.get().tidy);
    // A house is cheered for being whole, not for being right: that would give mistakes away.
    setCheered(
      housesOf(chosen)
        .filter((house) => new Set([0, ...house.map((cell) => digitAt(next, cell))]).size === 10)
        .flat(),
    );
    move(next);
  }

  /** Rubs out the entry, which uncovers the pencil marks beneath; then those. */
  function erase() {
    if (chosen !== undefined)
      move(withWriting(position, chosen, entryAt(position, chosen) > 0 ? [0, marksAt(position, chosen)] : blank));
  }

  const moves = {
    erase,
    undo: () => game.paused || changeGame(puzzle, undone),
    redo: () => game.paused || changeGame(puzzle, redone),
    togglePencil: () => setPencil(!pencil),
    toggleMarks: () => move(hasAllMarks ? withoutMarks(position) : filled),
    check() {
      if (!open) return;
      setChecked(position);
      hint.close();
      notify(
        mistakes.length === 0 ? t("sudoku-page.no-mistakes") : t("sudoku-page.mistakes", { Count: mistakes.length }),
      );
    },
    help() {
      if (!open) return;
      if (hint.degree === 0) changeGame(puzzle, (now) => ({ ...now, hints: now.hints + 1 }));
      advance(hint, move);
    },
  };

  useKeys((event) => {
    const key = event.key.toLowerCase();
    const [typed, place] = [digitOfKey(event), placeAfterKey(event, chosen)];
    const plain: Record<string, () => unknown> = {
      backspace: erase,
      delete: erase,
      0: erase,
      n: moves.togglePencil,
      f: moves.toggleMarks,
      c: moves.check,
      h: moves.help,
      p: () => isSolved(game) || togglePause(puzzle),
      escape: hint.close,
    };
    const withControl: Record<string, () => unknown> = { z: event.shiftKey ? moves.redo : moves.undo, y: moves.redo };
    const action = event.altKey ? undefined : (event.ctrlKey || event.metaKey ? withControl : plain)[key];
    if (place !== undefined) focusBoard();
    if (typed) write(typed.digit, pencil !== typed.shifted);
    else if (place !== undefined) choose(place);
    else action?.();
    return Boolean(typed ?? action) || place !== undefined;
  });

  const shownMistakes = mistakes.filter(
    (cell) => settings.get().mistakes || (checked && entryAt(checked, cell) === entryAt(position, cell)),
  );
  return { ...moves, write, chosen, choose, pencil, cheered, hint, hasAllMarks, open, shownMistakes };
}
