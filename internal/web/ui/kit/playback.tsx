import { useEffect, useState } from "preact/hooks";
import { Button } from "./button";
import { useKeys } from "./keys";
import { t } from "./words";

/** A place in a trace that the server has worked out, from 0 to `last`. */
export interface Playback {
  at: number;
  last: number;
  playing: boolean;
  /** Goes to a place, and pauses. */
  go(to: number): void;
  /** Plays on, or from the start if it is at the end. */
  play(): void;
  pause(): void;
}

/** Steps through a trace by hand or every `interval` ms. It goes back to 0 when `trace` is another value. */
export function usePlayback(trace: unknown, last: number, interval = 900): Playback {
  const start = { trace, at: 0, playing: false };
  const [kept, setState] = useState(start);
  const state = Object.is(kept.trace, trace) ? kept : start;
  const at = Math.min(state.at, last);
  const playing = state.playing && at < last;
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => setState({ trace, at: at + 1, playing }), interval);
    return () => clearTimeout(timer);
  }, [trace, at, playing, interval]);
  return {
    at,
    last,
    playing,
    go: (to) => setState({ trace, at: Math.max(0, Math.min(to, last)), playing: false }),
    play: () => setState({ trace, at: at < last ? at : 0, playing: true }),
    pause: () => setState({ trace, at, playing: false }),
  };
}

/** The buttons and slider of a Playback. The left and right arrow keys step too. */
export function PlaybackBar({ playback }: { playback: Playback }) {
  const { at, last, playing, go } = playback;
  useKeys(({ key, altKey, metaKey }) => {
    if (altKey || metaKey || (key !== "ArrowLeft" && key !== "ArrowRight")) return false;
    go(key === "ArrowLeft" ? at - 1 : at + 1);
    return true;
  });
  return (
    <div class="playback">
      <div class="row tight">
        <Button kind="quiet" icon="first" label={t("page.first-step")} disabled={at === 0} onClick={() => go(0)} />
        <Button icon="back" label={t("page.previous-step")} disabled={at === 0} onClick={() => go(at - 1)} />
        <Button
          kind="primary"
          icon={playing ? "pause" : "play"}
          label={t(playing ? "page.pause" : "page.play")}
          disabled={last === 0}
          onClick={playing ? playback.pause : playback.play}
        />
        <Button icon="forward" label={t("page.next-step")} disabled={at === last} onClick={() => go(at + 1)} />
        <Button kind="quiet" icon="last" label={t("page.last-step")} disabled={at === last} onClick={() => go(last)} />
      </div>
      <input
        type="range"
        aria-label={t("page.step")}
        min={0}
        max={last}
        value={at}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
