// Whether a table takes the layout that it has for phones and upright tablets.

import { MediaQuery } from "svelte/reactivity";

export const narrowScreen = new MediaQuery("(max-width: 1149px), (max-aspect-ratio: 1/1)");
