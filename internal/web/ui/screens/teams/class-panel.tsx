import { useState } from "preact/hooks";
import type { RosterRead } from "../../api.gen";
import { Button, FileButton, More, Panel, Select, confirmFirst, download, notify, t } from "../../kit";
import { ClassEditor } from "./class-editor";
import {
  afresh,
  changeClass,
  chooseClass,
  deleteClass,
  exportClasses,
  importClasses,
  newClass,
  sampleID,
  type SchoolClass,
} from "./classes";
import { NameChips } from "./pieces";

/** Which class is in use, who is here today, and the classes that this browser keeps. */
export function ClassPanel({ all, current, list }: { all: SchoolClass[]; current: SchoolClass; list?: RosterRead }) {
  const [editing, setEditing] = useState<SchoolClass>();
  const sample = current.id === sampleID;
  const names = list?.people.map(({ label }) => label) ?? [];
  const present = names.filter((name) => !current.absent.includes(name));

  function setAbsent(absent: string[]) {
    changeClass(({ draw }) => ({
      absent,
      draw: afresh({ ...draw, first: absent.includes(draw.first) ? "" : draw.first }),
    }));
  }

  async function remove() {
    const sure = await confirmFirst({
      title: t("teams-page.class.delete"),
      text: t("teams-page.class.delete-text", { Name: current.name }),
      action: t("teams-page.class.delete-action"),
    });
    if (sure) deleteClass(current.id);
  }

  return (
    <Panel
      title={current.name}
      actions={
        !sample && (
          <Button size="small" icon="pencil" onClick={() => setEditing(current)}>
            {t("teams-page.class.edit")}
          </Button>
        )
      }
    >
      {sample && (
        <Button icon="people" onClick={() => setEditing(newClass())}>
          {t("teams-page.class.use-own")}
        </Button>
      )}
      {all.length > 1 && (
        <Select
          label={t("teams-page.class.choose")}
          hideLabel
          value={current.id}
          options={all.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={chooseClass}
        />
      )}
      <NameChips
        label={t("teams-page.class.here", { Present: present.length, All: names.length })}
        help={t("teams-page.class.here-help")}
        kind="register"
        names={names}
        ticked={present}
        onChange={(ticked) => setAbsent(names.filter((name) => !ticked.includes(name)))}
      />
      {current.absent.length > 0 && (
        <Button size="small" icon="check" onClick={() => setAbsent([])}>
          {t("teams-page.class.all-here")}
        </Button>
      )}
      <More title={t("teams-page.class.saved")}>
        <small>{t("teams-page.class.privacy")}</small>
        <div class="row tight">
          <Button size="small" icon="add" onClick={() => setEditing(newClass())}>
            {t("teams-page.class.new")}
          </Button>
          <Button
            size="small"
            icon="download"
            disabled={sample}
            onClick={() => download(t("teams-page.class.file"), exportClasses(), "application/json")}
          >
            {t("teams-page.class.export")}
          </Button>
          <FileButton size="small" icon="upload" accept=".json" onFile={(file) => void importFile(file)}>
            {t("teams-page.class.import")}
          </FileButton>
          <Button size="small" kind="danger" icon="trash" disabled={sample} onClick={() => void remove()}>
            {t("teams-page.class.delete")}
          </Button>
        </div>
      </More>
      {editing && <ClassEditor initial={editing} onClose={() => setEditing(undefined)} />}
    </Panel>
  );
}

/** More than a browser's storage holds. */
const maxImportBytes = 5 << 20;

async function importFile(file: File) {
  const count = file.size > maxImportBytes ? undefined : importClasses(await file.text());
  notify(count === undefined ? t("teams-page.class.not-export") : t("teams-page.class.imported", { Count: count }));
}
