import { useEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { Refusal } from "./api.js";
import { recall, remember } from "./storage.js";

// Runs `load` when `inputs` change, one call at a time, and keeps only the newest answer.
// The last data stays while the next is on its way, or is refused. `load` is given a signal
// that tells when its answer is no longer wanted.
export function useLoad(load, inputs, delay = 0) {
  const [round, setRound] = useState(0);
  const [result, setResult] = useState({ data: null, refusal: null, key: null });
  const queue = useRef(Promise.resolve());
  const subject = JSON.stringify(inputs);
  const key = `${round} ${subject}`;
  const wanted = useRef();
  wanted.current = subject;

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

  return { ...result, loading: result.key !== key, reload: () => setRound((n) => n + 1) };
}

// One thing at a time: `run` ignores a call while another is under way, and keeps its refusal.
export function useAction() {
  const [state, setState] = useState({ busy: false, faults: [] });
  const isBusy = useRef(false);

  async function run(work) {
    if (isBusy.current) return;
    isBusy.current = true;
    setState({ busy: true, faults: [] });
    let faults = [];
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

  return { ...state, run };
}

export function useRemembered(key, otherwise) {
  const [, redraw] = useState(0);
  function set(value) {
    remember(key, value);
    redraw((n) => n + 1);
  }
  return [recall(key, otherwise), set];
}

// Our pictures are shown as images, in which nothing can run.
export function useSvg(svg) {
  const [address, setAddress] = useState(null);
  useEffect(() => {
    const made = svg && URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    setAddress(made);
    return () => made && setTimeout(() => URL.revokeObjectURL(made), 5000);
  }, [svg]);
  return address;
}

let lastId = 0;
export const useId = () => useState(() => `id${++lastId}`)[0];
