import { useState } from "preact/hooks";
import type { LogicLevel } from "../../api.gen";
import { Button, classes, Dialog, FailureNotice, post, t, useAction, useStore } from "../../kit";
import { formatTime, games, isUnderWay, levels, placeOf, startGame } from "./games";
import { countDigits, lineOf, untouched } from "./position";

export const levelName = (level: LogicLevel) => t(`rate.level.${level}`).replace(/^./, (first) => first.toUpperCase());

export async function dealGame(level: LogicLevel, signal: AbortSignal, replace = false): Promise<void> {
  const { puzzles } = await post("sudoku/generate", { level }, signal);
  for (const { puzzle, solution } of puzzles) startGame(untouched(puzzle), solution, level, replace);
}

/** One to five dots. */
export function LevelDots({ level }: { level: LogicLevel }) {
  return (
    <span class="sudoku-dots" aria-hidden="true">
      {levels.map((_, i) => (
        <span class={classes(i <= levels.indexOf(level) && "filled")} />
      ))}
    </span>
  );
}

export function NewGameDialog({ current, onClose }: { current: string; onClose(): void }) {
  const dealing = useAction();
  const [wanted, setWanted] = useState<LogicLevel>();
  const unfinished = useStore(games).filter((game) => game.position.puzzle !== current && isUnderWay(game));
  function deal(level: LogicLevel) {
    setWanted(level);
    dealing.run((signal) => dealGame(level, signal));
  }
  return (
    <Dialog title={t("sudoku-page.new-game")} onClose={onClose}>
      <div class="sudoku-levels">
        {levels.map((level) => (
          <button type="button" onClick={() => deal(level)}>
            <strong>{levelName(level)}</strong>
            <small>{t(`sudoku-page.about-level.${level}`)}</small>
            {dealing.busy && level === wanted ? <span class="spinner" /> : <LevelDots level={level} />}
          </button>
        ))}
      </div>
      <FailureNotice failure={dealing.failure} />
      <Button icon="pencil" href={placeOf("enter")}>
        {t("sudoku-page.own-puzzle")}
      </Button>
      {unfinished.length > 0 && (
        <div class="stack tight">
          <h3>{t("sudoku-page.unfinished")}</h3>
          {unfinished.map(({ position, level, seconds }) => (
            <a href={placeOf("", position.puzzle)}>
              {level && `${levelName(level)} · `}
              {t("sudoku-page.cells-left", { Count: 81 - countDigits(lineOf(position)) })} · {formatTime(seconds)}
            </a>
          ))}
        </div>
      )}
    </Dialog>
  );
}
