import { Page, t, type ScreenProps } from "../../kit";
import { NumberDrill, Josephus } from "./drills";
import { Operations } from "./operations";
import "./ring.css";

export const areas = ["ring-page"];

const views = ["pointers", "divide", "power", "josephus"] as const;

export default function Ring({ route }: ScreenProps) {
  const view = views.find((name) => name === route.path[0]) ?? "pointers";
  return (
    <Page
      title={t("page.game.ring")}
      tabs={views.map((name) => ({
        href: `#/ring/${name}`,
        label: t(`ring-page.tab.${name}`),
        current: name === view,
      }))}
    >
      {view === "pointers" && <Operations />}
      {(view === "divide" || view === "power") && <NumberDrill key={view} drill={view} />}
      {view === "josephus" && <Josephus />}
    </Page>
  );
}
