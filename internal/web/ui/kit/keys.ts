import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Listens for shortcuts anywhere on the page, but for fields that take typing
 * and open dialogs. The handler returns true if it used the key.
 */
export function useKeys(handler: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.defaultPrevented || document.querySelector("dialog[open]") || ownsKey(event)) return;
      if (latest.current(event)) event.preventDefault();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}

/** Whether the focused control has its own use for the key. */
function ownsKey({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("input:is([type=radio], [type=range])")) return key === " " || /^(Arrow|Home|End)/.test(key);
  if (target.matches("a")) return key === "Enter";
  if (target.matches("button, summary, input[type=checkbox]")) return key === " " || key === "Enter";
  return target.matches("input, textarea, select");
}
