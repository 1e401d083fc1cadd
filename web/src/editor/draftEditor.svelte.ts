// One copy being edited: its text, and saving that as it is typed.

import { api, explain, RequestFailed } from "../api/client";
import type { Draft, DraftChange } from "../api/wire";
import { recall, remember } from "../kit/storage";
import { spliced } from "./splices";
import { YamlText } from "./yamlText";
import type { Path } from "./values";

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
    void this.save();
  }

  get isSaved(): boolean {
    return this.text === this.saved.text;
  }

  get errors(): number {
    return this.saved.problems.filter(({ warning }) => !warning).length;
  }

  type(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.#keepUnsaved();
    this.#saveAfter(PAUSE);
  }

  set(path: Path, value: unknown, after?: string): void {
    if (this.typed.values === undefined)
      this.notice = "Mend the YAML first, so that it can be read.";
    else this.type(spliced(this.text, this.typed.set(path, value, after)));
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
      if (mustPlay && this.errors > 0)
        throw new Error("mend the errors listed under the text first");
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
      await this.#send(change);
      this.text = this.saved.text;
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
        this.text = theirs.text;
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
    this.model = this.saved.model ?? this.model;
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
