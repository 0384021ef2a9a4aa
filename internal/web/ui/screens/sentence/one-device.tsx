import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SentenceGame, SentenceMove, SentenceName } from "../../api.gen";
import { Button, FailureNotice, isRecord, Panel, post, stored, t, useAction, useStore, type Action } from "../../kit";
import { confirmEnd, NameForm, noName, PlayerList, Rules, TurnForm, type SentenceRules } from "./forms";
import { Ending, Exits, FaceDown, Figure, Headline, nameOf, Progress, Reveal } from "./table";
import { seatsOf, Table, taskOf, Words } from "./table";

interface Saved {
  players: SentenceName[];
  rules: SentenceRules;
  /** Its last turn is on show until the next player is ready, and is then forgotten. */
  game?: SentenceGame;
}

const saved = stored<Saved>({
  key: "sentence",
  version: 1,
  initial: { players: [], rules: {} },
  read: (value) =>
    isRecord(value) &&
    Array.isArray(value.players) &&
    value.players.every((player) => isRecord(player) && typeof player.first_name === "string") &&
    isRecord(value.rules) &&
    (value.game === undefined || (isRecord(value.game) && isRecord(value.game.board)))
      ? (value as unknown as Saved)
      : undefined,
});

const doubleTapMilliseconds = 500;

const save = (change: Partial<Saved>) => saved.update((before) => ({ ...before, ...change }));

/** The game on one device, passed round. */
export function OneDevice() {
  const { game } = useStore(saved);
  const action = useAction();
  function start() {
    const { players, rules } = saved.get();
    action.run(async (signal) => save({ game: await post("sentence/start", { players, ...rules }, signal) }));
  }
  if (game === undefined) return <Setup action={action} onStart={start} />;
  return <Game game={game} action={action} onRematch={start} />;
}

function Setup({ action, onStart }: { action: Action; onStart(): void }) {
  const { players, rules } = useStore(saved);
  const [name, setName] = useState(noName);
  const listed = players.map((player, i) => ({
    number: i + 1,
    name: `${player.first_name} ${player.surname ?? ""}`.trim(),
    player,
  }));
  const keep = (kept: typeof listed) => save({ players: kept.map((entry) => entry.player) });
  function add() {
    save({ players: [...players, name] });
    setName(noName);
  }
  // A name that is typed but not yet added is surely meant to play.
  const typed = name.first_name.trim() !== "";
  function start() {
    if (typed) add();
    onStart();
  }
  return (
    <>
      <Table
        seats={listed.map(({ number, name: full }) => ({ key: number, name: full, hue: number }))}
        middle={<Figure value={players.length} caption={t("sentence-page.at-table", { Count: players.length })} />}
      >
        <Words sentence={t("sentence-page.sample")} at={4} mark="new" />
        <p>{t("sentence-page.how")}</p>
        <NameForm name={name} onChange={setName} onSubmit={add}>
          <div class="row centre">
            <Button submit icon="add">
              {t("sentence-page.add")}
            </Button>
            <Button
              kind="primary"
              icon="play"
              disabled={players.length + Number(typed) < 2}
              busy={action.busy}
              onClick={start}
            >
              {t("sentence-page.start")}
            </Button>
          </div>
        </NameForm>
        <FailureNotice failure={action.failure} />
      </Table>
      <div class="columns sentence-panels">
        <Panel title={t("sentence-page.players")}>
          <PlayerList players={listed} onReorder={keep} onRemove={(gone) => keep(listed.filter((p) => p !== gone))} />
          {players.length < 2 && <p class="muted">{t("sentence.few-players")}</p>}
        </Panel>
        <Panel title={t("sentence-page.rules")}>
          <Rules rules={rules} onChange={(changed) => save({ rules: changed })} />
        </Panel>
      </div>
    </>
  );
}

function Game({ game, action, onRematch }: { game: SentenceGame; action: Action; onRematch(): void }) {
  const { board, last, snapshot } = game;
  const next = nameOf(board, board.turn);
  const play = (move: SentenceMove, text?: string) =>
    action.run(async (signal) => save({ game: await post("sentence/turn", { snapshot, move, text }, signal) }));
  async function end() {
    if (!(await confirmEnd())) return;
    // A game whose snapshot cannot be read must still have a way out.
    if (action.failure?.code.endsWith("snapshot")) leave();
    else play("stop");
  }
  function leave() {
    action.cancel();
    save({ game: undefined });
  }

  // The field has gone, so the keyboard moves on to the way forward.
  const onward = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => onward.current?.querySelector("button")?.focus({ preventScroll: true }), [last]);
  // It waits a moment, or a double tap on a move would hide the sentence unread.
  const [seen, setSeen] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSeen(snapshot), doubleTapMilliseconds);
    return () => clearTimeout(timer);
  }, [snapshot]);
  const tooSoon = seen !== snapshot;

  return (
    <Table
      seats={seatsOf(board)}
      middle={<Progress board={board} rounds={saved.get().rules.max_rounds} />}
      foot={
        !board.over && (
          <Button kind="quiet" size="small" icon="close" onClick={end}>
            {t("sentence-page.end")}
          </Button>
        )
      }
    >
      <Headline>
        {board.over ? (
          <Ending board={board} />
        ) : last ? (
          <Reveal event={last} board={board} />
        ) : (
          <>
            <h2>{t("sentence-page.turn-of", { Name: next })}</h2>
            <p>{taskOf(board)}</p>
          </>
        )}
      </Headline>
      {board.over ? (
        <div class="row centre" ref={onward}>
          <Button kind="primary" icon="restart" disabled={tooSoon} busy={action.busy} onClick={onRematch}>
            {t("sentence-page.rematch")}
          </Button>
          <Button icon="people" disabled={tooSoon} onClick={leave}>
            {t("sentence-page.change")}
          </Button>
        </div>
      ) : last ? (
        <div class="sentence-onward stack" ref={onward}>
          <p>{t(board.length === 0 ? "sentence-page.hand-afresh" : "sentence-page.hand-to", { Name: next })}</p>
          <Button kind="primary" size="large" disabled={tooSoon} onClick={() => save({ game: { snapshot, board } })}>
            {t("sentence-page.ready")}
          </Button>
        </div>
      ) : (
        <>
          <FaceDown length={board.length} />
          <TurnForm key={snapshot} busy={action.busy} onSay={(text) => play("say", text)} onPass={() => play("pass")} />
        </>
      )}
      <FailureNotice failure={action.failure} />
      <Exits board={board} />
    </Table>
  );
}
