import { useEffect, useState } from "preact/hooks";
import type { ClockDealsRequest, ClockDrawRequest, ClockTable } from "../../api.gen";
import {
  base64Of,
  Button,
  Choice,
  copy,
  Dialog,
  FailureNotice,
  FileButton,
  Form,
  linkTo,
  More,
  notify,
  NumberField,
  Panel,
  post,
  t,
  TextArea,
  Toggle,
  useAction,
  useStore,
} from "../../kit";
import { dealt, deckRanks, linkOf } from "./saved";

export function DealPanel({ table, onDeal }: { table?: ClockTable; onDeal(): void }) {
  const deal = useStore(dealt);
  const action = useAction();
  const [pasting, setPasting] = useState(false);
  const [turned, setTurned] = useState(51);
  const cards = 4 * deal.ranks;

  function lay(text: string, ranks = deal.ranks) {
    dealt.update((last) => ({ ...last, text, ranks }));
    setPasting(false);
    onDeal();
  }
  function draw(wish: ClockDrawRequest) {
    action.run(async (signal) => {
      const { deals } = await post("clock/deal", { ranks: deal.ranks, ...wish }, signal);
      lay(JSON.stringify(deals[0]), wish.ranks);
    });
  }
  useEffect(() => {
    if (!dealt.get().text) draw({});
  }, []);

  return (
    <Panel title={t("clock-page.deal")}>
      <div class="row tight clock-buttons">
        <Button icon="die" onClick={() => draw({})}>
          {t("clock-page.deal.random")}
        </Button>
        <Button icon="trophy" onClick={() => draw({ outcome: "win" })}>
          {t("clock-page.deal.winner")}
        </Button>
        <Button icon="pencil" onClick={() => setPasting(true)}>
          {t("clock-page.deal.paste")}
        </Button>
        <Button icon="link" disabled={!table} onClick={() => void copy(linkTo(linkOf(deal)))}>
          {t("clock-page.deal.link")}
        </Button>
      </div>
      <FailureNotice failure={action.failure} />
      <More title={t("clock-page.more")}>
        <Choice
          label={t("clock-page.deck")}
          value={deal.ranks}
          onChange={(ranks) => draw({ ranks })}
          options={deckRanks.map((ranks) => ({ value: ranks, label: t("clock-page.cards", { Count: 4 * ranks }) }))}
        />
        <Toggle
          label={t("clock-page.watch")}
          help={t("clock-page.watch.help")}
          value={deal.watch}
          onChange={(watch) => dealt.set({ ...deal, watch })}
        />
        <Form class="clock-inline" onSubmit={() => draw({ turned: Math.min(turned, cards) })}>
          <NumberField
            label={t("clock-page.deal.turned")}
            value={Math.min(turned, cards)}
            onChange={setTurned}
            min={4}
            max={cards}
          />
          <Button submit>{t("clock-page.deal.go")}</Button>
        </Form>
      </More>
      {pasting && <PasteDialog start={deal.text} ranks={deal.ranks} onRead={lay} onClose={() => setPasting(false)} />}
    </Panel>
  );
}

function PasteDialog(props: { start: string; ranks: number; onRead(text: string): void; onClose(): void }) {
  const [text, setText] = useState("");
  const action = useAction();
  const { failure } = action;
  function read(source: () => Promise<ClockDealsRequest>) {
    action.run(async (signal) => {
      const table = await post("clock/play", { ...(await source()), ranks: props.ranks }, signal);
      if (table.more) notify(t("clock-page.first-only"));
      props.onRead(table.text);
    });
  }
  return (
    <Dialog title={t("clock-page.paste.title")} onClose={props.onClose}>
      <Form onSubmit={() => read(() => Promise.resolve({ text }))}>
        <TextArea
          label={t("clock-page.paste.label")}
          help={t("clock-page.paste.help")}
          placeholder={props.start.replaceAll("],", "], ")}
          rows={7}
          autofocus
          value={text}
          onChange={setText}
        />
        <FailureNotice failure={failure} />
        <div class="row end">
          <FileButton onFile={(file) => read(async () => ({ file: await base64Of(file) }))}>
            {t("clock-page.paste.open")}
          </FileButton>
          <Button kind="primary" submit busy={action.busy}>
            {t("clock-page.paste.go")}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
