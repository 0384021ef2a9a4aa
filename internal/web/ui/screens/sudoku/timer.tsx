import { useEffect } from "preact/hooks";
import { Button, t, useStore } from "../../kit";
import { changeGame, formatTime, isSolved, type Game } from "./games";
import { settings } from "./settings";

export const togglePause = (puzzle: string) => changeGame(puzzle, (game) => ({ ...game, paused: !game.paused }));

/** Counts the seconds for which the game is on view, and offers to pause. */
export function Timer({ game }: { game: Game }) {
  const { puzzle } = game.position;
  const solved = isSolved(game);
  const running = !game.paused && !solved;
  useEffect(() => {
    if (!running) return undefined;
    let last = game.seconds;
    function tick(now: Game): Game {
      // If the time has moved by itself, another window is counting it.
      last = now.seconds > last ? now.seconds : now.seconds + 1;
      return { ...now, seconds: last };
    }
    const timer = setInterval(() => document.hidden || changeGame(puzzle, tick), 1000);
    return () => clearInterval(timer);
  }, [puzzle, running]);
  return (
    <span class="sudoku-timer">
      {useStore(settings).timer && <span role="timer">{formatTime(game.seconds)}</span>}
      <Button
        kind="quiet"
        icon={game.paused ? "play" : "pause"}
        label={t(game.paused ? "sudoku-page.resume" : "page.pause")}
        disabled={solved}
        onClick={() => togglePause(puzzle)}
      />
    </span>
  );
}
