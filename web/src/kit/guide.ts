// What a family tells a newcomer, in a first round, of how to work its table.

export interface Pointer {
  /** What to press now. */
  text: string;
  /** The `data-spot` of each thing to ring. */
  spots: string[];
}
