import { Page, t, type ScreenProps } from "../../kit";
import { Odds } from "./odds";
import { Play } from "./play";
import "./clock.css";

export const areas = ["clock-page"];

export default function Clock({ route }: ScreenProps) {
  const odds = route.path[0] === "odds";
  return (
    <Page
      title={t("page.game.clock")}
      tabs={[
        { href: "#/clock", label: t("clock-page.tab.play"), current: !odds },
        { href: "#/clock/odds", label: t("clock-page.tab.odds"), current: odds },
      ]}
    >
      {odds ? <Odds /> : <Play query={route.query} />}
    </Page>
  );
}
