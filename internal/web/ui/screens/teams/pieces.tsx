import type { TeamsPlanned } from "../../api.gen";
import { Button, Notice, classes, copy, download, t } from "../../kit";

/** Where the pips of each face lie, on a square of three by three in reading order. */
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face }: { face: number }) {
  return (
    <svg class="teams-die" viewBox="0 0 24 24" aria-hidden="true">
      <rect width="24" height="24" rx="5" />
      {pips[face]?.map((pip) => (
        <circle cx={6.5 + 5.5 * (pip % 3)} cy={6.5 + 5.5 * Math.floor(pip / 3)} r={face === 1 ? 3 : 2.1} />
      ))}
    </svg>
  );
}

/** A team, as a card in its colour. `places` leaves room for those still to come. */
export function TeamCard(props: { index: number; names: readonly string[]; places?: number; active?: boolean }) {
  const { index, names, places = 0 } = props;
  const title = t("teams-page.team", { Number: index + 1 });
  return (
    <div
      class={classes("teams-card", props.active && "active")}
      style={{ "--token": `var(--token-${(index % 8) + 1})` }}
    >
      <strong>{title}</strong>
      <ul aria-label={title}>
        {names.map((name) => (
          <li key={name}>
            <bdi>{name}</bdi>
          </li>
        ))}
        {Array.from({ length: places - names.length }, () => (
          <li class="teams-place" aria-hidden="true" />
        ))}
      </ul>
    </div>
  );
}

interface NameChipsProps {
  label: string;
  help?: string;
  /** A register strikes out those who are not ticked; a choice lights up those who are. */
  kind: "register" | "choice";
  names: readonly string[];
  ticked: readonly string[];
  onChange(ticked: string[]): void;
}

/** People to tick and untick. */
export function NameChips({ label, help, kind, names, ticked, onChange }: NameChipsProps) {
  const on = new Set(ticked);
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class={`teams-chips of-${kind}`}>
        {names.map((name) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={on.has(name)}
              onChange={() => onChange(names.filter((other) => on.has(other) !== (other === name)))}
            />
            <bdi>{name}</bdi>
          </label>
        ))}
      </div>
      {help && <small>{help}</small>}
    </fieldset>
  );
}

export function Notes({ notes = [] }: { notes?: readonly string[] }) {
  if (notes.length === 0) return null;
  return (
    <Notice>
      {notes.map((note) => (
        <p>{note}</p>
      ))}
    </Notice>
  );
}

/** Copy, CSV and print. */
export function TakeAway({ teams }: { teams: Pick<TeamsPlanned, "text" | "csv"> }) {
  return (
    <>
      <Button icon="copy" onClick={() => void copy(teams.text)}>
        {t("teams-page.copy")}
      </Button>
      <Button icon="download" onClick={() => download(t("teams-page.csv-file"), teams.csv, "text/csv")}>
        CSV
      </Button>
      <Button icon="print" onClick={() => print()}>
        {t("teams-page.print")}
      </Button>
    </>
  );
}
