// Following a game's changes.

import { Refusal, request } from "./client";

const KEEP_ALIVE = [58, 10]; // ":\n"

const pause = (milliseconds: number) => new Promise((wake) => setTimeout(wake, milliseconds));

/**
 * Calls `onChange` whenever the stream says so, until the function that it returns is called.
 * A hidden tab lets go of its connection, since a browser has only six for a site.
 */
export function follow(game: string, onChange: () => void, onOnline: (online: boolean) => void) {
  let current = new AbortController();

  async function listen(signal: AbortSignal) {
    while (!signal.aborted) {
      try {
        const answer = await request("get", "/games/{game}/events", { game }, undefined, signal);
        const reader = answer.body!.getReader();
        onOnline(true);
        for (let part = await reader.read(); !part.done; part = await reader.read()) {
          if (part.value.some((byte) => !KEEP_ALIVE.includes(byte))) onChange();
        }
      } catch (error) {
        if (signal.aborted) return;
        const status = error instanceof Refusal ? error.status : 0;
        onOnline(status !== 0);
        if (status) onChange(); // loading the board again shows the cause
        if ([401, 403, 404].includes(status)) return;
        await pause(2500);
      }
      await pause(500);
    }
  }

  function restart() {
    current.abort();
    current = new AbortController();
    if (!document.hidden) void listen(current.signal);
  }

  restart();
  document.addEventListener("visibilitychange", restart);
  return () => {
    document.removeEventListener("visibilitychange", restart);
    current.abort();
  };
}
