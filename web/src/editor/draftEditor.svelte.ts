// One copy being edited: its text, and saving that as it is typed.

import { api, explain, RequestFailed } from "../api/client";
import type { Draft, DraftChange, EditPlan, EditRequest } from "../api/wire";
import { recall, remember } from "../kit/storage";
import { type Edit, edited, setting, type Version } from "./edits";
import { History } from "./history.svelte";
import { type Shelf, shelvesOf } from "./shelves";
import { YamlText } from "./yamlText";
import { getIn, type Path } from "./values";

const PAUSE = 400;
const RETRY = 3000;

/** Text that the server has yet to take, and the revision that it was typed over. */
interface Unsaved {
  revision: number;
  text: string;
}

export class DraftEditor {
  /** What the server last said. */
  saved: Draft;
  text: string;
  /** Another tab has saved since, and nothing more is sent until the user has chosen. */
  conflict = $state(false);
  /** Why the last request failed. */
  notice = $state("");
  /** The latest model that could be read, with all that it extends. */
  model = $state.raw<unknown>();
  readonly typed: YamlText;
  readonly shelves: Shelf[];
  readonly history = new History();

  #revision: number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queue = Promise.resolve();

  constructor(first: Draft) {
    this.saved = $state.raw(first);
    this.model = first.model;
    const { text = first.text, revision = first.revision } = recall<Unsaved>(`draft.${first.id}`);
    this.text = $state(text);
    this.#revision = text === first.text ? first.revision : revision;
    this.typed = $derived(new YamlText(this.text, this.model));
    this.shelves = $derived(shelvesOf(this.saved.book, this.model));
    void this.save();
  }

  get isSaved(): boolean {
    return this.text === this.saved.text;
  }

  get errors(): number {
    return this.saved.problems.filter(({ warning }) => !warning).length;
  }

  get #version(): Version {
    return { text: this.text, model: this.model };
  }

  get(path: Path): unknown {
    return getIn(this.model, path);
  }

  type(text: string): void {
    if (text === this.text) return;
    this.history.record(this.#version, "the text");
    this.#become({ text, model: this.model });
  }

  set(path: Path, value: unknown): void {
    this.edit([setting(path, value)], path.join("."));
  }

  remove(path: Path): void {
    if (this.get(path) !== undefined) this.edit([{ kind: "remove", path }]);
  }

  /** Makes them all, as one thing to undo. */
  edit(edits: Edit[], box?: string): void {
    if (edits.length === 0) return;
    if (this.typed.values === undefined) {
      this.notice = "Mend the YAML first, so that it can be read.";
      return;
    }
    this.history.record(this.#version, box);
    this.#become(edits.reduce((it, edit) => edited(it, edit, this.saved.base), this.#version));
  }

  step(way: "past" | "future"): void {
    const version = this.history.step(way, this.#version);
    if (version) this.#become(version);
  }

  /** Has the server work out a change or read a spreadsheet, against the text as it then stands. */
  async plan(request: EditRequest | Blob): Promise<EditPlan> {
    const { text } = this;
    await this.save();
    if (!this.isSaved && text === this.text) throw new Error("the copy must be saved first");
    const { id } = this.saved;
    const plan = await (request instanceof Blob
      ? api.readSheet(id, request)
      : api.plan(id, request));
    return text === this.text ? plan : this.plan(request);
  }

  #become({ text, model }: Version): void {
    [this.text, this.model] = [text, model];
    this.#keepUnsaved();
    this.#saveAfter(PAUSE);
  }

  save(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.isSaved && !this.conflict) await this.#send({ text: this.text });
    });
  }

  /** Saves first, so that `work` is done with what is on the screen. */
  async withSaved(work: () => unknown, mustPlay = true): Promise<void> {
    await this.save();
    if (!this.isSaved) return;
    try {
      if (mustPlay && this.errors > 0) throw new Error("mend the errors listed below first");
      await work();
    } catch (error) {
      this.notice = explain(error);
    }
  }

  /** Saves what is typed, and then has the server make a change of its own. */
  async change(change: DraftChange): Promise<void> {
    await this.save();
    await this.#inTurn(async () => {
      if (!this.isSaved) return;
      this.history.record(this.#version);
      await this.#send(change);
      [this.text, this.model] = [this.saved.text, this.saved.model ?? this.model];
      this.#keepUnsaved();
    });
  }

  /** Whichever is not taken is kept as an earlier version. */
  resolve(take: "mine" | "theirs"): Promise<void> {
    return this.#inTurn(async () => {
      const theirs = await api.draft(this.saved.id);
      this.#revision = theirs.revision;
      await this.#send({ keep_text: this.text });
      if (take === "theirs") {
        await this.#send({ keep_text: theirs.text });
        [this.text, this.model] = [theirs.text, theirs.model ?? this.model];
      }
      this.conflict = false;
      this.#keepUnsaved();
    });
  }

  /** Drops what is unsaved, for a copy that is deleted. */
  abandon(): void {
    this.text = this.saved.text;
    this.#keepUnsaved();
  }

  async #send(change: DraftChange): Promise<void> {
    this.saved = await api.revise(this.saved.id, { revision: this.#revision, change });
    this.#revision = this.saved.revision;
    // A form that has been used since is ahead of the server.
    if (this.isSaved) this.model = this.saved.model ?? this.model;
    this.notice = "";
    this.#keepUnsaved();
  }

  #keepUnsaved(): void {
    const unsaved: Unsaved = { revision: this.#revision, text: this.text };
    remember(`draft.${this.saved.id}`, this.isSaved ? {} : unsaved);
  }

  #saveAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.save(), milliseconds);
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(work).catch((error: unknown) => {
      const kind = error instanceof RequestFailed && error.kind;
      if (kind === "stale") this.conflict = true;
      else this.notice = `Not saved. ${explain(error)}`;
      if (kind === "unreachable") this.#saveAfter(RETRY);
    });
    return this.#queue;
  }
}
