import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useReducedMotion } from "../../kit";

/** A place on the drawing: a share of a turn clockwise from the top, and a distance from the middle. */
export interface Spot {
  turn: number;
  radius: number;
}

const duration = 380;

/**
 * Returns where each thing is now, on its way to its target. The arrows are
 * worked out from the nodes at every frame, which a CSS transition could not do.
 */
export function useGlide(keys: readonly string[], targets: readonly Spot[]): readonly Spot[] {
  const goal = JSON.stringify([keys, targets]);
  const shown = useRef(new Map<string, Spot>());
  const trip = useRef({ goal, from: shown.current, share: 1 });
  const [, redraw] = useState({});
  const still = useReducedMotion();
  if (trip.current.goal !== goal) trip.current = { goal, from: shown.current, share: still ? 1 : 0 };

  useLayoutEffect(() => {
    const start = performance.now();
    let request = requestAnimationFrame(function advance() {
      if (trip.current.share === 1) return;
      trip.current.share = 1 - (1 - Math.min(1, (performance.now() - start) / duration)) ** 3;
      redraw({});
      request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [goal]);

  const { from, share } = trip.current;
  const spots = targets.map((to, i) => {
    const { turn, radius } = from.get(keys[i] ?? "") ?? to;
    const shortWay = to.turn - turn - Math.round(to.turn - turn);
    return { turn: to.turn - (1 - share) * shortWay, radius: radius + share * (to.radius - radius) };
  });
  shown.current = new Map(spots.map((spot, i) => [keys[i] ?? "", spot]));
  return spots;
}
