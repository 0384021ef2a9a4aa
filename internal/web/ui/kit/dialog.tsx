import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button";
import { createStore, useStore } from "./store";
import { t } from "./words";

/** A modal dialog, open for as long as it is drawn. Escape closes it, and the focus goes back where it was. */
export function Dialog(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} aria-labelledby={id} onClose={(event) => event.currentTarget.isConnected && props.onClose()}>
      <div class="stack">
        <h2 id={id}>{props.title}</h2>
        {props.children}
      </div>
      <Button kind="quiet" class="dialog-close" icon="close" label={t("page.close")} onClick={props.onClose} />
    </dialog>
  );
}

interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead: a verb, not "Yes". */
  action: string;
}

const asked = createStore<(Question & { answer(yes: boolean): void }) | undefined>(undefined);

/** Asks before something that cannot be undone. */
export function confirmFirst(question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    asked.set({
      ...question,
      answer(yes) {
        asked.set(undefined);
        resolve(yes);
      },
    });
  });
}

/** Draws the question of confirmFirst. The shell holds the only one. */
export function Confirmation() {
  const question = useStore(asked);
  if (question === undefined) return null;
  return (
    <Dialog title={question.title} onClose={() => question.answer(false)}>
      <p>{question.text}</p>
      <div class="row end">
        <Button onClick={() => question.answer(false)}>{t("page.cancel")}</Button>
        <Button kind="primary" onClick={() => question.answer(true)}>
          {question.action}
        </Button>
      </div>
    </Dialog>
  );
}
