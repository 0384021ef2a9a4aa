import { createStore } from "./store";

/** True from a request that found no server until the server answers again. */
export const serverLost = createStore(false);

/** A request that failed. Its message is in the user's language, or empty if the server did not word it. */
export class Failure extends Error {
  constructor(
    readonly code: string,
    message = "",
    readonly status = 0,
    /** The line of the input at fault, if there is one. */
    readonly line?: number,
  ) {
    super(message);
  }
}

/** Like fetch, but notes whether the server is there. */
export async function reach(url: string, init?: RequestInit): Promise<Response> {
  let response: Response | undefined;
  try {
    response = await fetch(url, init);
  } catch (error) {
    if (init?.signal?.aborted) throw error;
  }
  // A proxy answers 502 or 504 for a server that has gone.
  if (response === undefined || response.status === 502 || response.status === 504) {
    serverLost.set(true);
    throw new Failure("server-lost");
  }
  serverLost.set(false);
  return response;
}

/** Asks after the server now and then, and often while it is lost. */
export function watchServer(): void {
  let ticks = 0;
  setInterval(() => {
    ticks++;
    if (document.hidden || !(serverLost.get() || ticks % 10 === 0)) return;
    reach("healthz").catch(() => undefined);
  }, 1000);
}
