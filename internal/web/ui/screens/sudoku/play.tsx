import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  Button,
  confirmFirst,
  FailureNotice,
  Icon,
  Notice,
  Panel,
  post,
  t,
  useAction,
  useQuery,
  useStore,
  Waiting,
} from "../../kit";
import { Board } from "./board";
import { changeGame, formatTime, gameOf, games, isSolved, levels, playFrom, type Game } from "./games";
import { HintPanel } from "./hint";
import { useMoves } from "./moves";
import { dealGame, LevelDots, levelName, NewGameDialog } from "./new-game";
import { emptyPuzzle, lineOf, untouched } from "./position";
import { settings, SettingsDialog } from "./settings";
import { ShareDialog } from "./share";
import { Keypad, Table, Tool } from "./table";
import { Timer, togglePause } from "./timer";

/** Plays the puzzle of the link; with none, a first easy one. */
export function Play({ puzzle }: { puzzle?: string }) {
  useStore(games);
  const game = puzzle === undefined ? undefined : gameOf(puzzle);
  const open = (signal: AbortSignal) =>
    puzzle ? playFrom(untouched(puzzle), signal, true) : dealGame("easy", signal, true);
  const opening = useQuery((signal) => (game ? undefined : open(signal)), [puzzle, game === undefined]);
  // Each second of another tab's timer brings a new copy of the position, which must not pass for a move.
  const position = useMemo(() => game?.position, [JSON.stringify(game?.position)]);
  if (game && position) return <Playing key={puzzle} game={{ ...game, position }} />;
  return (
    <Table board={<Board position={untouched(emptyPuzzle)} />}>
      {opening.failure ? <FailureNotice failure={opening.failure} /> : <Waiting />}
    </Table>
  );
}

function Playing({ game }: { game: Game }) {
  const { position, level } = game;
  const { puzzle } = position;
  useStore(settings);
  const moves = useMoves(game);
  const { hint } = moves;
  const [dialog, setDialog] = useState<"new" | "share" | "settings">();
  const close = () => setDialog(undefined);
  const line = lineOf(position);
  const solved = isSolved(game);
  useLevel(game);
  // The hint's button and its panel take each other's place, and the keyboard's focus goes with them.
  const hinting = hint.degree > 0;
  const hinted = useRef(false);
  useEffect(() => {
    hinted.current ||= hinting;
    if (!hinted.current || document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>(".sudoku-side .primary")?.focus({ preventScroll: true });
  }, [hinting]);

  async function restart() {
    const question = {
      title: t("sudoku-page.restart"),
      text: t("sudoku-page.restart-warning"),
      action: t("sudoku-page.restart"),
    };
    if (!(await confirmFirst(question))) return;
    changeGame(puzzle, (now) => ({
      ...now,
      position: untouched(puzzle),
      undo: [],
      redo: [],
      seconds: 0,
      hints: 0,
      paused: false,
    }));
  }

  const head = (
    <>
      <h2>{level ? levelName(level) : t("sudoku-page.your-puzzle")}</h2>
      {level && <LevelDots level={level} />}
      <Timer game={game} />
      <span class="sudoku-stacked-only">
        <Button
          kind="quiet"
          icon="hint"
          label={t("sudoku-page.hint")}
          disabled={!moves.open || hinting}
          onClick={moves.help}
        />
      </span>
    </>
  );
  const board = game.paused ? (
    <Board position={untouched(emptyPuzzle)}>
      <div class="sudoku-cover">
        <h2>{t("sudoku-page.paused")}</h2>
        <Button kind="primary" size="large" icon="play" onClick={() => togglePause(puzzle)}>
          {t("sudoku-page.resume")}
        </Button>
      </div>
    </Board>
  ) : (
    <Board
      position={hint.shown?.position ?? position}
      drawing={hint.drawing}
      chosen={solved ? undefined : moves.chosen}
      onChoose={moves.choose}
      wrong={moves.shownMistakes}
      cheered={solved ? position.cells.map((_, cell) => cell) : moves.cheered}
    />
  );
  return (
    <Table head={head} board={board}>
      {solved ? (
        <Solved game={game} />
      ) : (
        <>
          <Keypad
            pencil={moves.pencil}
            left={(digit) => 10 - line.split(String(digit)).length}
            onDigit={(digit) => moves.write(digit, moves.pencil)}
          />
          <div class="sudoku-tools">
            <Tool icon="undo" label={t("sudoku-page.undo")} disabled={game.undo.length === 0} onClick={moves.undo} />
            <Tool icon="redo" label={t("sudoku-page.redo")} disabled={game.redo.length === 0} onClick={moves.redo} />
            <Tool icon="erase" label={t("sudoku-page.erase")} onClick={moves.erase} />
            <Tool icon="pencil" label={t("sudoku-page.pencil")} pressed={moves.pencil} onClick={moves.togglePencil} />
            <Tool
              icon="marks"
              label={t(moves.hasAllMarks ? "sudoku-page.clear-marks" : "sudoku-page.fill-marks")}
              onClick={moves.toggleMarks}
            />
            <Tool icon="check" label={t("sudoku-page.check")} onClick={moves.check} />
          </div>
          {!line.includes(".") && hint.degree === 0 && (
            <Notice tone="warning">{t("sudoku-page.full-but-wrong")}</Notice>
          )}
          {hint.degree > 0 && moves.open ? (
            <HintPanel hint={hint} onAdvance={moves.help} />
          ) : (
            <div class="sudoku-offer">
              <Button kind="primary" icon="hint" disabled={!moves.open} onClick={moves.help}>
                {t("sudoku-page.hint")}
              </Button>
              <p>{t("sudoku-page.hint-help")}</p>
            </div>
          )}
        </>
      )}
      <div class="sudoku-foot row tight">
        <Button icon="add" onClick={() => setDialog("new")}>
          {t("sudoku-page.new-game")}
        </Button>
        <Button kind="quiet" icon="restart" label={t("sudoku-page.restart")} onClick={restart} />
        <Button kind="quiet" icon="link" label={t("sudoku-page.share")} onClick={() => setDialog("share")} />
        <Button kind="quiet" icon="settings" label={t("sudoku-page.settings")} onClick={() => setDialog("settings")} />
      </div>
      {dialog === "new" && <NewGameDialog current={puzzle} onClose={close} />}
      {dialog === "share" && <ShareDialog position={position} onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
    </Table>
  );
}

/** Finds the level of a puzzle that came from elsewhere. If that fails, the game does without. */
function useLevel({ position: { puzzle }, level }: Game): void {
  // Whatever is above this is extreme, and could take long to rate exactly.
  const rated = useQuery(
    (signal) => (level ? undefined : post("sudoku/rate", { puzzle, max: 6.4 }, signal)),
    [puzzle, level],
  ).value;
  useEffect(() => {
    if (rated) changeGame(puzzle, (game) => ({ ...game, level: rated.level ?? "extreme" }));
  }, [rated]);
}

function Solved({ game }: { game: Game }) {
  const dealing = useAction();
  const level = game.level ?? "easy";
  const harder = levels[levels.indexOf(level) + 1];
  return (
    <Panel class="sudoku-solved">
      <Icon name="trophy" />
      <div class="stack tight" role="status">
        <h2>{t("sudoku-page.solved")}</h2>
        <p>
          {t(game.hints === 0 ? "sudoku-page.solved-alone" : "sudoku-page.solved-with-hints", {
            Time: formatTime(game.seconds),
            Count: game.hints,
          })}
        </p>
      </div>
      <div class="row centre">
        <Button kind="primary" busy={dealing.busy} onClick={() => dealing.run((signal) => dealGame(level, signal))}>
          {t("sudoku-page.another")}
        </Button>
        {harder && (
          <Button onClick={() => dealing.run((signal) => dealGame(harder, signal))}>{t("sudoku-page.harder")}</Button>
        )}
      </div>
      <FailureNotice failure={dealing.failure} />
    </Panel>
  );
}
