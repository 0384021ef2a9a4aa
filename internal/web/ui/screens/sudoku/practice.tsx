import { useEffect, useState } from "preact/hooks";
import type { Explanation, LogicTechnique, SudokuStep, TechniqueInfo } from "../../api.gen";
import {
  Button,
  FailureNotice,
  get,
  navigate,
  Notice,
  Panel,
  post,
  Select,
  t,
  useAction,
  useKeys,
  useQuery,
  Waiting,
} from "../../kit";
import { Board, focusBoard, placeAfterKey } from "./board";
import { drawSeed, placeOf, playFrom } from "./games";
import { cellAt } from "./geometry";
import { cellName, emptyPuzzle, fromWire, marksAt, untouched, withoutMarks, type Position } from "./position";
import { needsNoCandidates } from "./drawing";
import { Prose, StepText, useShownStep } from "./step";
import { digitOfKey, Keypad, showBoard, Table } from "./table";

const firstLesson: LogicTechnique = "hidden-single";

/** Sets positions in which one technique is the next step, for the player to find it. */
export function Practice({ wanted = firstLesson }: { wanted?: string }) {
  const list = useQuery((signal) => get("sudoku/techniques", undefined, signal), []);
  const techniques = list.value?.techniques ?? [];
  const lesson = techniques.find(({ technique }) => technique === wanted) ?? techniques[0];
  if (lesson === undefined) return list.failure ? <FailureNotice failure={list.failure} /> : <Waiting />;
  return <Lesson lesson={lesson} techniques={techniques} />;
}

/** What the player has done with one position. */
interface Attempt {
  chosen?: number;
  /** The step that they found, or asked to see. */
  step?: number;
  found?: boolean;
  /** The cell and digit of their last wrong try. */
  missed?: [number, number];
  nudged?: boolean;
}

function Lesson({ lesson, techniques }: { lesson: TechniqueInfo; techniques: TechniqueInfo[] }) {
  const { technique } = lesson;
  const [seed, setSeed] = useState(drawSeed);
  // The seed keeps the position the same when the words are fetched in another language.
  const { value, failure, busy } = useQuery(
    (signal) => post("sudoku/practice", { technique, seed }, signal),
    [technique, seed],
  );
  const exercise = busy ? undefined : value;
  const [kept, setKept] = useState<Attempt & { at?: string }>({});
  const attempt: Attempt = kept.at === technique + seed ? kept : {};
  const change = (changes: Attempt) => setKept({ ...attempt, ...changes, at: technique + seed });

  const position = exercise ? positionOf(exercise.answers) : untouched(emptyPuzzle);
  const steps = exercise?.answers.steps ?? [];
  const answer = steps[attempt.step ?? -1];
  const shown = useShownStep(position, answer ?? (attempt.nudged ? exercise?.nudge : undefined));
  useEffect(() => shown && showBoard(), [shown?.step]);
  const placing = steps.some((step) => step.place.length > 0);

  function guess(digit: number) {
    const { chosen } = attempt;
    if (chosen === undefined || answer) return;
    const settles = (step: SudokuStep) =>
      [...step.place, ...step.remove].some((c) => cellAt(c.cell) === chosen && c.digit === digit);
    change(steps.some(settles) ? { step: steps.findIndex(settles), found: true } : { missed: [chosen, digit] });
  }
  useKeys((event) => {
    const [typed, place] = [digitOfKey(event), placeAfterKey(event, attempt.chosen)];
    if (place !== undefined) focusBoard();
    if (typed) guess(typed.digit);
    else if (place !== undefined) change({ chosen: place });
    return typed !== undefined || place !== undefined;
  });

  const head = (
    <Select
      label={t("sudoku-page.practice.technique")}
      hideLabel
      value={technique}
      onChange={(chosen) => navigate(placeOf(`practice/${chosen}`), { replace: true })}
      options={techniques.map((info) => ({ value: info.technique, label: info.name }))}
    />
  );
  const board = (
    <Board
      position={shown?.position ?? position}
      drawing={shown?.drawing}
      chosen={answer ? undefined : attempt.chosen}
      onChoose={(chosen) => change({ chosen })}
    />
  );
  return (
    <Table head={head} board={board}>
      {!answer && <Keypad onDigit={guess} />}
      <FailureNotice failure={failure} />
      <Panel class="sudoku-note">
        {attempt.found && <Notice tone="good">{t("sudoku-page.practice.found")}</Notice>}
        {answer && shown ? (
          <StepText shown={shown} />
        ) : (
          <Prose text={shown ? `${lesson.about}\n${shown.step.text}` : lesson.about} />
        )}
        {busy && <Waiting>{t("sudoku-page.practice.searching")}</Waiting>}
        {exercise && !answer && (
          <Notice tone={attempt.missed ? "warning" : "info"}>
            {attempt.missed
              ? whyNot(position, attempt.missed, placing)
              : t(placing ? "sudoku-page.practice.task-place" : "sudoku-page.practice.task-remove")}
          </Notice>
        )}
      </Panel>
      <div class="sudoku-foot row tight">
        <Button kind={answer ? "primary" : undefined} icon="shuffle" onClick={() => setSeed(drawSeed())}>
          {t("sudoku-page.another")}
        </Button>
        {answer ? (
          <PlayOn position={position} />
        ) : (
          <Button
            icon={attempt.nudged ? "eye" : "hint"}
            disabled={!exercise}
            onClick={() => change(attempt.nudged ? { step: 0 } : { nudged: true })}
          >
            {t(attempt.nudged ? "sudoku-page.hint.show-step" : "sudoku-page.hint.where")}
          </Button>
        )}
      </div>
    </Table>
  );
}

/** Singles are practised as they are met on paper, with no candidates to give them away. */
function positionOf({ puzzle, grid, candidates, steps }: Explanation): Position {
  const position = fromWire({ puzzle, entries: grid, marks: candidates });
  return steps.some(needsNoCandidates) ? withoutMarks(position) : position;
}

function whyNot(position: Position, [cell, Digit]: [number, number], placing: boolean): string {
  const why = placing ? "not-placed" : marksAt(position, cell).includes(Digit) ? "not-removed" : "not-candidate";
  return t(`sudoku-page.practice.${why}`, { Cell: cellName(cell), Digit });
}

function PlayOn({ position }: { position: Position }) {
  const solving = useAction();
  return (
    <Button icon="pencil" busy={solving.busy} onClick={() => solving.run((signal) => playFrom(position, signal))}>
      {t("sudoku-page.play-from-here")}
    </Button>
  );
}
