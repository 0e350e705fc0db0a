// A draft as this page edits it: saved at each change, merged with other pages', and undoable.

import { useEffect, useMemo } from "preact/hooks";
import { Refusal, get, put } from "../api/client";
import type { Draft } from "../api/types";
import { type Mapping, merged } from "../forms/data";
import { useInterval, useRedraw, useWindowEvent } from "../ui/hooks";

const MOST_UNDOS = 200;
const POLL_MILLISECONDS = 2500;

interface Version {
  data: Mapping;
  /** What was typed as a file, until a form changes the data. */
  text: string | null;
}

export class DraftState {
  /** What the server has, as far as this page knows. */
  saved: Draft;
  now: Version;
  refusal: Refusal | null = null;
  past: Version[] = [];
  future: Version[] = [];
  private sent: Version;
  private gesture = "";
  private saving: Promise<void> | null = null;

  constructor(
    draft: Draft,
    private readonly redraw: () => void,
  ) {
    this.saved = draft;
    this.now = this.sent = { data: draft.data, text: draft.text };
  }

  get isSaved() {
    return this.now === this.sent;
  }

  /** Changes that name the same `gesture` in a row, such as the letters of a name, undo as one. */
  change(data: Mapping, gesture = "", text: string | null = null) {
    if (data === this.now.data && text === null) return;
    if (!gesture || gesture !== this.gesture)
      this.past = [...this.past, this.now].slice(-MOST_UNDOS);
    [this.gesture, this.future] = [gesture, []];
    this.show({ data, text });
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** Ends when the server has all, or has refused. */
  save(): Promise<void> {
    return (this.saving ??= this.send().finally(() => {
      this.saving = null;
      this.redraw();
    }));
  }

  /** Takes in what other pages have saved, or tries again what could not be saved. */
  async refresh() {
    if (!this.isSaved) return this.save();
    const known = this.saved;
    const theirs = await get("/drafts/{draft}", { draft: known.id }).catch(() => null);
    const isNews =
      theirs && (theirs.revision !== known.revision || theirs.files.join() !== known.files.join());
    if (isNews && this.saved === known && !this.saving) this.takeIn(theirs);
  }

  private travel(from: Version[], to: Version[]) {
    const version = from.pop();
    if (!version) return;
    to.push(this.now);
    this.gesture = "";
    this.show(version);
  }

  private show(version: Version) {
    this.now = version;
    this.redraw();
    void this.save();
  }

  private async send() {
    const at = { draft: this.saved.id };
    try {
      while (!this.isSaved) {
        const version = this.now;
        const body = version.text === null ? { data: version.data } : { text: version.text };
        try {
          this.saved = await put("/drafts/{draft}", at, { revision: this.saved.revision, ...body });
          this.sent = version;
          if (version.text !== null) version.data = this.saved.data; // as the server has read it
        } catch (refusal) {
          if (!(refusal instanceof Refusal && refusal.status === 409)) throw refusal;
          this.takeIn(await get("/drafts/{draft}", at));
        }
      }
      this.refusal = null;
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      this.refusal = refusal;
    }
  }

  /** An undo, too, must leave their changes standing. */
  private takeIn(theirs: Draft) {
    const [base, wasSaved] = [this.sent.data, this.isSaved];
    const rebased = ({ data, text }: Version) => ({
      text,
      data: merged(base, data, theirs.data) as Mapping,
    });
    if (theirs.revision !== this.saved.revision) {
      this.sent = { data: theirs.data, text: theirs.text };
      this.now = wasSaved ? this.sent : rebased(this.now);
      [this.past, this.future] = [this.past.map(rebased), this.future.map(rebased)];
    }
    this.saved = theirs;
    this.redraw();
  }
}

export function useDraft(draft: Draft): DraftState {
  const redraw = useRedraw();
  const state = useMemo(() => new DraftState(draft, redraw), [draft]);
  useInterval(() => void state.refresh(), POLL_MILLISECONDS);
  useWindowEvent("beforeunload", (event) => state.isSaved || event.preventDefault());
  useEffect(() => () => void state.save(), [state]);
  return state;
}
