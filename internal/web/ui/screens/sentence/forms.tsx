import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SentenceName, SentenceStart } from "../../api.gen";
import { Button, confirmFirst, Form, notify, Select, t, TextArea, TextField, Toggle, type Option } from "../../kit";

export type SentenceRules = Omit<SentenceStart, "players">;

/** Whatever its letters, a turn this long fits in one message to a room. */
const longestTurn = 5000;
const longestName = 200;

/** Where the sentence is typed. Only memory may fill it: no pasting, dropping or suggestions. */
export function TurnForm(props: { busy: boolean; paused?: boolean; onSay(text: string): void; onPass(): void }) {
  const [text, setText] = useState("");
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const held = props.busy || props.paused;
  const say = () => held || text.trim() === "" || props.onSay(text);
  function refuse(event: Event) {
    event.preventDefault();
    notify(t("sentence-page.no-paste"));
  }
  async function pass() {
    const action = t("sentence-page.pass");
    if (await confirmFirst({ title: t("sentence-page.pass-title"), text: t("sentence-page.pass-text"), action }))
      props.onPass();
  }
  return (
    <Form class="sentence-form stack" onSubmit={say}>
      <TextArea
        label={t("sentence-page.your-sentence")}
        hideLabel
        rows={3}
        value={text}
        onChange={setText}
        inputRef={field}
        maxLength={longestTurn}
        autocomplete="off"
        autoCorrect="off"
        autoCapitalize="none"
        enterkeyhint="send"
        onPaste={refuse}
        onDrop={refuse}
        // A phone's keyboard sends no key for Enter, so this goes by what would be inserted.
        onBeforeInput={(event) => {
          if (event.inputType.startsWith("insertFrom") && !event.inputType.includes("Composition")) refuse(event);
          else if (event.inputType === "insertLineBreak" || event.inputType === "insertParagraph") {
            event.preventDefault();
            say();
          }
        }}
      />
      <div class="row centre">
        <Button submit kind="primary" size="large" icon="check" busy={props.busy} disabled={props.paused}>
          {t("sentence-page.say")}
        </Button>
        <Button kind="quiet" disabled={held} onClick={pass}>
          {t("sentence-page.pass")}
        </Button>
      </div>
    </Form>
  );
}

export const noName: SentenceName = { first_name: "", surname: "" };

/** Asks for a first name and a surname. The children are its button. */
export function NameForm(props: {
  name: SentenceName;
  onChange(name: SentenceName): void;
  onSubmit(): void;
  children: ComponentChildren;
}) {
  const { name, onChange } = props;
  const first = useRef<HTMLInputElement>(null);
  const shared = { maxLength: longestName, autoCapitalize: "words", spellcheck: false } as const;
  function submit() {
    if (name.first_name.trim() !== "") props.onSubmit();
    first.current?.focus();
  }
  return (
    <Form class="sentence-form stack" onSubmit={submit}>
      <div class="sentence-names">
        <TextField
          {...shared}
          label={t("sentence-page.first-name")}
          required
          inputRef={first}
          value={name.first_name}
          onChange={(first_name) => onChange({ ...name, first_name })}
        />
        <TextField
          {...shared}
          label={t("sentence-page.surname")}
          placeholder={t("sentence-page.optional")}
          value={name.surname ?? ""}
          onChange={(surname) => onChange({ ...name, surname })}
        />
      </div>
      {props.children}
    </Form>
  );
}

/** Players in the order of the circle. Without `onReorder` they can only be removed. */
export function PlayerList<P extends { number: number; name: string; online?: boolean; released?: boolean }>(props: {
  players: readonly P[];
  onReorder?(players: P[]): void;
  onRemove(player: P): void;
  /** Offered for those who are offline. */
  onRelease?(player: P): void;
}) {
  const { players, onReorder } = props;
  const move = (player: P, from: number, to: number) =>
    onReorder?.(players.toSpliced(from, 1).toSpliced(to, 0, player));
  if (players.length === 0) return null;
  return (
    <ol class="sentence-players">
      {players.map((player, i) => {
        const button = (id: string) =>
          ({ kind: "quiet", size: "small", label: t(`sentence-page.${id}`, { Name: player.name }) }) as const;
        return (
          <li key={player.number} style={{ "--token": `var(--token-${((player.number - 1) % 8) + 1})` }}>
            <p>
              <bdi>{player.name}</bdi>{" "}
              {player.online === false && (
                <small>{t(player.released ? "sentence-page.released" : "sentence-page.away")}</small>
              )}
            </p>
            {player.online === false && !player.released && (
              <Button {...button("release")} icon="phone" onClick={() => props.onRelease?.(player)} />
            )}
            {onReorder && (
              <>
                <Button {...button("earlier")} icon="up" disabled={i === 0} onClick={() => move(player, i, i - 1)} />
                <Button
                  {...button("later")}
                  icon="down"
                  disabled={i === players.length - 1}
                  onClick={() => move(player, i, i + 1)}
                />
              </>
            )}
            <Button {...button("remove")} icon="close" onClick={() => props.onRemove(player)} />
          </li>
        );
      })}
    </ol>
  );
}

/** Options for a number, in which 0 is "no limit". The present value is always one of them. */
export function amounts(usual: number[], value: number, id: string): Option<number>[] {
  return [...new Set([...usual, value])]
    .toSorted((a, b) => a - b)
    .map((n) => ({ value: n, label: n === 0 ? t("sentence-page.no-limit") : t(id, { Count: n }) }));
}

export function Rules<R extends SentenceRules>({ rules, onChange }: { rules: R; onChange(rules: R): void }) {
  const rounds = rules.max_rounds ?? 0;
  return (
    <>
      {(["restart", "sudden_death", "strict"] as const).map((rule) => (
        <Toggle
          label={t(`sentence-page.rule.${rule}`)}
          help={t(`sentence-page.rule.${rule}-help`)}
          value={rules[rule] ?? false}
          onChange={(on) => onChange({ ...rules, [rule]: on })}
        />
      ))}
      <Select
        label={t("sentence-page.rule.rounds")}
        options={amounts([0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20], rounds, "sentence-page.rounds")}
        value={rounds}
        onChange={(max_rounds) => onChange({ ...rules, max_rounds })}
      />
    </>
  );
}

export function confirmEnd(): Promise<boolean> {
  const action = t("sentence-page.end");
  return confirmFirst({ title: t("sentence-page.end-title"), text: t("sentence-page.end-text"), action });
}
