import { useEffect, useMemo, useState } from "preact/hooks";
import type { RoomView, SentenceBoard } from "../../api.gen";
import { Button, classes, confirmFirst, FailureNotice, Felt, Notice, Page, t, Waiting } from "../../kit";
import { useAction, useStore } from "../../kit";
import { NameForm, noName, TurnForm } from "./forms";
import { HostButtons, HostPanels, Invitation } from "./host";
import { codeOf, forget, lineTo, type Line } from "./line";
import { Ending, Exits, FaceDown, Figure, Headline, nameOf, Progress, Reveal } from "./table";
import { seatsOf, seatsStillIn, Table, taskOf } from "./table";

/** A room, for its host, a player or a watcher. The server says which this is. */
export function Room({ invitation }: { invitation: string }) {
  const code = codeOf(invitation);
  const [attempt, setAttempt] = useState(0);
  const line = useMemo(() => lineTo(invitation), [invitation, attempt]);
  useEffect(() => line.open(), [line]);
  const { view, since, lost, failure, final } = useStore(line.state);
  function comeAgain() {
    if (failure?.code === "room.removed") forget(code);
    setAttempt(attempt + 1);
  }
  return (
    <Page title={t("sentence-page.room", { Code: code })} class="sentence-room">
      {final || view === undefined ? (
        <Felt class="sentence-door stack">
          {failure ? <FailureNotice failure={failure} /> : <Waiting>{t("sentence-page.connecting")}</Waiting>}
          {final && (
            <p class="row centre">
              <Button kind="primary" href="#/sentence/room">
                {t("sentence-page.another-room")}
              </Button>
              {(failure?.code === "room.removed" || failure?.code === "room.replaced") && (
                <Button onClick={comeAgain}>{t("sentence-page.come-again")}</Button>
              )}
            </p>
          )}
        </Felt>
      ) : (
        <>
          <RoomTable line={line} view={view} since={since} lost={lost && (failure?.message ?? "")} />
          {view.host && <HostPanels line={line} view={view} />}
        </>
      )}
    </Page>
  );
}

interface RoomProps {
  line: Line;
  view: RoomView;
}

/** The milliseconds left of a reveal or a timed turn. The server alone acts on them: this only draws them. */
function useTimeLeft(view: RoomView, since: number): number {
  const running = view.left_ms > 0 && (view.reveal !== undefined || !view.paused);
  const [, redraw] = useState({});
  const left = Math.max(0, view.left_ms - (running ? performance.now() - since : 0));
  useEffect(() => {
    if (!running || left === 0) return undefined;
    const timer = setTimeout(() => redraw({}), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return left;
}

/** `lost` is false while the line is up, and otherwise the server's reason, if it gave one. */
function RoomTable({ line, view, since, lost }: RoomProps & { since: number; lost: string | false }) {
  const { board, players, you } = view;
  const left = useTimeLeft(view, since);
  const action = useAction();
  const away = new Set(players.filter((player) => !player.online).map((player) => player.number));
  const noteOf = (player: number) =>
    player === you ? t("sentence-page.you") : away.has(player) ? t("sentence-page.away") : undefined;
  const seats = board
    ? seatsOf(board, noteOf)
    : players.map(({ number, name }) => ({ key: number, name, hue: number, note: noteOf(number) }));
  async function leave() {
    const question = { title: t("sentence-page.leave-title"), text: t("sentence-page.leave-text") };
    if (await confirmFirst({ ...question, action: t("sentence-page.leave") }))
      action.run(() => line.send({ do: "leave" }));
  }
  return (
    <Table
      seats={seats}
      middle={
        board ? (
          <Progress board={board} rounds={view.settings.max_rounds} />
        ) : (
          <Figure value={players.length} caption={t("sentence-page.at-table", { Count: players.length })} />
        )
      }
      foot={
        (view.host || you !== 0) && (
          <>
            {view.host && <HostButtons line={line} view={view} />}
            {you !== 0 && (
              <Button kind="quiet" size="small" onClick={leave}>
                {t("sentence-page.leave")}
              </Button>
            )}
            <FailureNotice failure={action.failure} />
          </>
        )
      }
    >
      {lost !== false && <Notice tone="warning">{lost || t("sentence-page.reconnecting")}</Notice>}
      {board ? <Play line={line} view={view} board={board} left={left} /> : <Lobby view={view} />}
      {you === 0 && !view.host && <Join line={line} view={view} />}
      {board && <Exits board={board} />}
    </Table>
  );
}

function Lobby({ view }: { view: RoomView }) {
  const me = view.players.find((player) => player.number === view.you);
  if (view.host) return <Invitation view={view} />;
  return (
    <Headline>
      <h2>{me ? t("sentence-page.seated", { Name: me.first_name }) : t("sentence-page.take-seat")}</h2>
      <p>{t("sentence-page.how")}</p>
      {me && <p class="badge">{t("sentence-page.await-host")}</p>}
    </Headline>
  );
}

function Join({ line, view }: RoomProps) {
  const [name, setName] = useState(noName);
  const action = useAction();
  const mayReturn = view.players.some((player) => player.released);
  if (view.locked && !mayReturn) return <p class="muted">{t("sentence-page.locked-out")}</p>;
  return (
    <NameForm name={name} onChange={setName} onSubmit={() => action.run(() => line.send({ do: "join", ...name }))}>
      <FailureNotice failure={action.failure} />
      <Button submit kind="primary" size="large" busy={action.busy}>
        {t(view.phase === "lobby" || mayReturn ? "sentence-page.join" : "sentence-page.join-next")}
      </Button>
    </NameForm>
  );
}

function Play({ line, view, board, left }: RoomProps & { board: SentenceBoard; left: number }) {
  const { you, paused, settings } = view;
  // A phone that has lost the server still hides the sentence on time.
  const reveal = left > 0 ? view.reveal : undefined;
  const mine = !board.over && board.turn === you;
  const next = nameOf(board, board.turn);
  const away = view.players.some((player) => player.number === board.turn && !player.online);
  const timed = reveal !== undefined || (left > 0 && view.reveal === undefined);
  const stillIn = seatsStillIn(board).map((seat) => seat.number);
  const watching = you !== 0 && !stillIn.includes(you);
  const ahead = (stillIn.indexOf(you) - stillIn.indexOf(board.turn) + stillIn.length) % stillIn.length;
  return (
    <>
      <Headline>
        {board.over ? (
          <Ending board={board} />
        ) : reveal ? (
          <>
            <Reveal event={reveal} board={board} />
            <p class={classes(mine && "sentence-you-next")}>
              {mine ? t("sentence-page.you-next") : t("sentence-page.next", { Name: next })}{" "}
              {board.length === 0 && t("sentence-page.afresh")}
            </p>
          </>
        ) : (
          <>
            <h2>
              {t(paused ? "sentence-page.paused" : mine ? "sentence-page.your-turn" : "sentence-page.turn-of", {
                Name: next,
              })}
            </h2>
            {!paused && <p>{mine || board.length === 0 ? taskOf(board) : t("sentence-page.keep-in-mind")}</p>}
          </>
        )}
      </Headline>
      {!board.over && !reveal && <FaceDown length={board.length} />}
      {!board.over && away && <p class="badge">{t("sentence-page.turn-away", { Name: next })}</p>}
      {timed && <Timer left={left} seconds={(reveal ? settings.reveal_seconds : settings.turn_seconds) ?? 1} />}
      {mine && view.reveal === undefined && <MyTurn key={view.step} line={line} view={view} />}
      {board.over && you !== 0 && !view.host && <p class="badge">{t("sentence-page.await-rematch")}</p>}
      {stillIn.includes(you) && !mine && !board.over && (
        <p class="badge">{t("sentence-page.ahead", { Count: ahead })}</p>
      )}
      {watching && !board.over && <p class="badge">{t("sentence-page.watching")}</p>}
    </>
  );
}

function Timer({ left, seconds }: { left: number; seconds: number }) {
  const whole = Math.ceil(left / 1000);
  return (
    <p class="sentence-timer" role="timer" style={{ "--left": Math.min(1, whole / seconds) }}>
      <span />
      {t("sentence-page.short-seconds", { Count: whole })}
    </p>
  );
}

function MyTurn({ line, view }: RoomProps) {
  const action = useAction();
  useEffect(() => {
    // Browsers refuse, and complain, until the page has been touched.
    if ("vibrate" in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(80);
  }, []);
  return (
    <>
      <TurnForm
        busy={action.busy}
        paused={view.paused}
        onSay={(text) => action.run(() => line.send({ do: "say", step: view.step, text }))}
        onPass={() => action.run(() => line.send({ do: "pass", step: view.step }))}
      />
      <FailureNotice failure={action.failure} />
    </>
  );
}
