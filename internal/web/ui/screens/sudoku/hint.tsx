import { useEffect, useRef, useState } from "preact/hooks";
import { Button, FailureNotice, Panel, post, t, useQuery, Waiting } from "../../kit";
import { drawCells } from "./drawing";
import { cellAt } from "./geometry";
import { afterStep, toWire, type Position } from "./position";
import { Prose, StepText, useShownStep } from "./step";

const wholeStep = 3;

/** A hint for a position. It is put away as soon as the position changes. */
export function useHint(position: Position) {
  const [asked, setAsked] = useState<{ position: Position; degree: number; index: number }>();
  const { degree, index } = asked?.position === position ? asked : { degree: 0, index: 0 };
  const query = useQuery(
    (signal) =>
      degree === 0
        ? undefined
        : post("sudoku/hint", { ...toWire(position), degree }, signal).then((hint) => ({ ...hint, position })),
    [position, degree],
  );
  const hint = degree > 0 && query.value?.position === position ? query.value : undefined;
  const steps = hint?.steps ?? [];
  const shown = useShownStep(steps.slice(0, index).reduce(afterStep, position), steps[index]);
  return {
    ...query,
    degree,
    index,
    steps,
    shown,
    text: hint?.text,
    drawing:
      shown?.drawing ??
      (hint &&
        drawCells(
          hint.mistakes.map(({ cell }) => cellAt(cell)),
          "wrong",
        )),
    more: () => setAsked({ position, degree: Math.min(degree + 1, wholeStep), index }),
    turnTo: (step: number) => setAsked({ position, degree, index: step }),
    close: () => setAsked(undefined),
    outcome: () => steps.reduce(afterStep, position),
  };
}

export type Hint = ReturnType<typeof useHint>;

/** Does what the hint's main button says: tells more, turns to the next step, or makes the move. */
export function advance(hint: Hint, move: (to: Position) => void): void {
  if (hint.degree > 0 && hint.busy) return;
  if (hint.degree < wholeStep) hint.more();
  else if (hint.index < hint.steps.length - 1) hint.turnTo(hint.index + 1);
  else if (hint.steps.length > 0) move(hint.outcome());
  else hint.close();
}

function nextAction({ degree, index, steps }: Hint): string {
  if (steps.length === 0) return degree < wholeStep ? "tell-more" : "understood";
  if (degree < wholeStep) return degree === 1 ? "which-technique" : "show-step";
  return index < steps.length - 1 ? "and-then" : "apply";
}

export function HintPanel({ hint, onAdvance }: { hint: Hint; onAdvance(): void }) {
  const { shown, steps, degree, index } = hint;
  const foot = useRef<HTMLDivElement>(null);
  // On a phone the panel opens below the edge of the screen.
  useEffect(() => {
    foot.current?.scrollIntoView({ block: "nearest" });
  }, [shown?.step, hint.text]);
  return (
    <Panel
      class="sudoku-note"
      title={shown?.step.name ?? t(hint.text ? "sudoku-page.hint.mistake" : "sudoku-page.hint.where")}
      actions={
        <Button kind="quiet" size="small" icon="close" label={t("sudoku-page.hint.close")} onClick={hint.close} />
      }
    >
      <FailureNotice failure={hint.failure} />
      {shown ? <StepText shown={shown} /> : hint.text ? <Prose text={hint.text} /> : hint.busy && <Waiting />}
      <div ref={foot} class="sudoku-note-foot row spread">
        <small>
          {steps.length > 1 && degree === wholeStep
            ? t("sudoku-page.step-of", { Number: index + 1, Count: steps.length })
            : t("sudoku-page.hint.degree", { Number: degree })}
        </small>
        <div class="row tight">
          {index > 0 && (
            <Button size="small" icon="back" label={t("page.previous-step")} onClick={() => hint.turnTo(index - 1)} />
          )}
          <Button key="advance" kind="primary" size="small" busy={hint.busy} onClick={onAdvance}>
            {t(`sudoku-page.hint.${nextAction(hint)}`)}
          </Button>
        </div>
      </div>
    </Panel>
  );
}
