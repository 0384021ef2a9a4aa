import { useEffect, useRef, useState } from "preact/hooks";
import { Failure, serverLost } from "./connection";
import { useStore } from "./store";
import { language } from "./words";

export interface Query<T> {
  /** The last answer, which stays while the next one is on its way. */
  value?: T;
  failure?: Failure;
  /** True until the answer for the present dependencies has come. */
  busy: boolean;
}

/**
 * Asks the server whenever the dependencies or the language change, and again
 * when a lost server comes back. `ask` returns undefined if there is nothing
 * to ask yet.
 */
export function useQuery<T>(
  ask: (signal: AbortSignal) => Promise<T> | undefined,
  dependencies: readonly unknown[],
): Query<T> {
  const [attempt, setAttempt] = useState(0);
  const question = [...dependencies, useStore(language), attempt];
  const [answer, setAnswer] = useState<{ to: readonly unknown[]; value?: T; failure?: Failure }>({ to: [] });

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    Promise.resolve(ask(signal)).then(
      (value) => signal.aborted || setAnswer({ to: question, value }),
      (error: unknown) => signal.aborted || setAnswer({ to: question, failure: asFailure(error) }),
    );
    return () => controller.abort();
  }, question);

  useEffect(() => {
    if (answer.failure?.code !== "server-lost") return undefined;
    return serverLost.subscribe(() => serverLost.get() || setAttempt((n) => n + 1));
  }, [answer.failure]);

  const busy = question.some((part, i) => !Object.is(part, answer.to[i]));
  return { value: answer.value, failure: busy ? undefined : answer.failure, busy };
}

export interface Action {
  /** Does a piece of work, stopping the one before. A failure is kept, not thrown. */
  run(work: (signal: AbortSignal) => Promise<unknown>): void;
  /** Stops the work, and forgets the failure. */
  cancel(): void;
  failure?: Failure;
  busy: boolean;
}

/** Keeps track of work that the user starts, such as the request behind a button. */
export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; failure?: Failure }>({ busy: false });
  const running = useRef<AbortController>();
  useEffect(() => () => running.current?.abort(), []);
  return {
    ...state,
    run(work) {
      running.current?.abort();
      running.current = new AbortController();
      const { signal } = running.current;
      setState({ busy: true });
      work(signal).then(
        () => signal.aborted || setState({ busy: false }),
        (error: unknown) => signal.aborted || setState({ busy: false, failure: asFailure(error) }),
      );
    },
    cancel() {
      running.current?.abort();
      setState({ busy: false });
    },
  };
}

function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  console.error(error);
  return new Failure("unexpected");
}
