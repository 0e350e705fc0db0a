import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../api/client";
import type { Fault } from "../api/types";
import { recall, remember } from "./storage";

export interface Loaded<T> {
  data: T | null;
  refusal: Refusal | null;
  loading: boolean;
  reload: () => void;
}

/**
 * Runs `load` when `inputs` change, one call at a time, and keeps only the newest answer.
 * The last data stays while the next is on its way, or is refused. `load` is given a signal
 * that tells when its answer is no longer wanted.
 */
export function useLoad<T>(
  load: (signal: AbortSignal) => Promise<T> | null,
  inputs: unknown[],
  delay = 0,
): Loaded<T> {
  const [round, setRound] = useState(0);
  const [result, setResult] = useState({
    data: null as T | null,
    refusal: null as Refusal | null,
    key: "",
  });
  const queue = useRef(Promise.resolve());
  const subject = JSON.stringify(inputs);
  const key = `${round} ${subject}`;
  const wanted = useLatest(subject);

  useEffect(() => {
    const unwanted = new AbortController();
    async function run() {
      if (unwanted.signal.aborted) return;
      try {
        const data = await load(unwanted.signal);
        // Shown even if a reload is due, or a busy game would never be shown at all.
        if (wanted.current === subject) setResult({ data, refusal: null, key });
      } catch (refusal) {
        if (unwanted.signal.aborted) return;
        if (refusal instanceof Refusal) setResult((last) => ({ data: last.data, refusal, key }));
        else reportError(refusal);
      }
    }
    const timer = setTimeout(() => (queue.current = queue.current.then(run)), delay);
    return () => {
      unwanted.abort();
      clearTimeout(timer);
    };
  }, [key]);

  const { data, refusal } = result;
  return { data, refusal, loading: result.key !== key, reload: () => setRound((n) => n + 1) };
}

/** One thing at a time: `run` ignores a call while another is under way, and keeps its refusal. */
export function useAction() {
  const [state, setState] = useState({ busy: false, faults: [] as Fault[] });
  const isBusy = useRef(false);

  async function attempt(work: () => Promise<unknown>) {
    isBusy.current = true;
    setState({ busy: true, faults: [] });
    let faults: Fault[] = [];
    try {
      await work();
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      faults = refusal.faults;
    } finally {
      isBusy.current = false;
      setState({ busy: false, faults });
    }
  }

  return {
    ...state,
    run: (work: () => Promise<unknown>) => void (isBusy.current || attempt(work)),
    clear: () => setState((last) => (last.faults.length ? { ...last, faults: [] } : last)),
  };
}

export function useRemembered<T>(key: string, otherwise: T): [T, (value: T) => void] {
  const redraw = useRedraw();
  function set(value: T) {
    remember(key, value);
    redraw();
  }
  return [recall(key, otherwise), set];
}

export function useRedraw() {
  const [, setCount] = useState(0);
  return () => setCount((count) => count + 1);
}

/** For listeners and timers, which outlive the render that made them. */
export function useLatest<T>(value: T) {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** While the tab is in view, and as it comes back into view. */
export function useInterval(tick: () => void, milliseconds: number) {
  const latest = useLatest(tick);
  useEffect(() => {
    const run = () => document.hidden || latest.current();
    const timer = setInterval(run, milliseconds);
    document.addEventListener("visibilitychange", run);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", run);
    };
  }, [milliseconds]);
}

export function useWindowEvent<K extends keyof WindowEventMap>(
  name: K,
  listener: (event: WindowEventMap[K]) => void,
) {
  const latest = useLatest(listener);
  useEffect(() => {
    const run = (event: WindowEventMap[K]) => latest.current(event);
    addEventListener(name, run);
    return () => removeEventListener(name, run);
  }, [name]);
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
