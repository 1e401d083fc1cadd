// How large a phone draws the map. All sizes are a hex's width, in pixels.

/** One that is easy to tap. */
const NEAR = 52;
/** The least at which a map begins whole. */
const SMALLEST = 32;
const LARGEST = 110;

export class Zoom {
  /** The size at which the whole map shows. */
  #fitted = $state(0);
  #chosen = $state<number>();

  get size(): number {
    return Math.max(this.#fitted, this.#chosen ?? (this.#fitted < SMALLEST ? NEAR - 8 : 0));
  }

  get isWhole(): boolean {
    return this.size <= this.#fitted;
  }

  /** There is no use for it where the whole map is large enough. */
  get isWanted(): boolean {
    return this.#fitted < NEAR || !this.isWhole;
  }

  fit(size: number): void {
    this.#fitted = size;
  }

  pinch(factor: number): void {
    this.#chosen = Math.min(LARGEST, this.size * factor);
  }

  toggle(): void {
    this.#chosen = this.isWhole ? NEAR : 0;
  }
}
