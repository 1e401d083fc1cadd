// The sizes of screen at which a page is laid out otherwise.

import { MediaQuery } from "svelte/reactivity";

// `theme.css` has the opposite of this, for the size of a whole table's text.
const narrowScreen = new MediaQuery(
  "(max-width: 999px), (max-height: 619px), (max-aspect-ratio: 1/1)",
);
const lyingScreen = new MediaQuery("(min-aspect-ratio: 4/3) and (min-width: 560px)");

export const phoneScreen = new MediaQuery("(max-width: 600px)");

/** A table is laid out whole, or for a small screen that is upright or on its side. */
export const layout = {
  get isNarrow(): boolean {
    return narrowScreen.current;
  },
  get isSideways(): boolean {
    return narrowScreen.current && lyingScreen.current;
  },
  /** For the table's outermost element. */
  get classes(): string {
    if (!this.isNarrow) return "wide";
    return this.isSideways ? "narrow sideways" : "narrow upright";
  },
};
