import { useState } from "preact/hooks";
import type { SudokuFile } from "../../api.gen";
import { Button, Dialog, Form, More, Select, t, TextArea } from "../../kit";
import { fromWire, type Position } from "./position";

/** A field to paste into, since a page may not read the clipboard by itself. */
export function PasteDialog({ onText, onClose }: { onText(text: string): void; onClose(): void }) {
  const [text, setText] = useState("");
  return (
    <Dialog title={t("sudoku-page.enter.paste-title")} onClose={onClose}>
      <Form onSubmit={() => onText(text)}>
        <TextArea
          label={t("sudoku-page.as-text")}
          help={t("sudoku-page.enter.formats")}
          class="sudoku-text"
          rows={9}
          value={text}
          onChange={setText}
        />
        <Button kind="primary" submit disabled={text.trim() === ""}>
          {t("sudoku-page.enter.read")}
        </Button>
      </Form>
    </Dialog>
  );
}

/** The other puzzles of a file, and whatever in it was not read. */
export function FileContents({
  file,
  puzzle,
  onChoose,
}: {
  file: SudokuFile;
  puzzle: string;
  onChoose(position: Position): void;
}) {
  const { puzzles, warnings } = file;
  function choose(index: number) {
    if (puzzles[index]) onChoose(fromWire(puzzles[index]));
  }
  return (
    <>
      {puzzles.length > 1 && (
        <Select
          label={t("sudoku-page.enter.in-file", { Count: puzzles.length })}
          value={puzzles.findIndex((record) => record.puzzle === puzzle)}
          onChange={choose}
          options={puzzles.map(({ label }, i) => ({ value: i, label: `${i + 1}${label && ` · ${label}`}` }))}
        />
      )}
      {warnings.length > 0 && (
        <More title={t("sudoku-page.enter.warnings", { Count: warnings.length })} open={warnings.length === 1}>
          {warnings.map((warning) => (
            <small>{warning}</small>
          ))}
        </More>
      )}
    </>
  );
}
