// The sizes of screen at which a page is laid out otherwise.

import { MediaQuery } from "svelte/reactivity";

/** Phones and upright tablets. */
export const narrowScreen = new MediaQuery("(max-width: 1149px), (max-aspect-ratio: 1/1)");

export const phoneScreen = new MediaQuery("(max-width: 600px)");
