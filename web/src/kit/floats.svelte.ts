// The numbers and words that rise from a board.

/** What a float means for the figure beneath it, which sets its colour. */
export type Tone = "harm" | "help" | "ward";

interface Float<Place> {
  at: Place;
  text: string;
  tone: Tone;
}

/** How many earlier floats are kept when another is added. */
const MOST_EARLIER = 6;

export class Floats<Place> {
  shown = $state.raw<Float<Place>[]>([]);

  add(float: Float<Place>): void {
    this.shown = [...this.shown.slice(-MOST_EARLIER), float];
  }
}
