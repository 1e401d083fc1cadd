// Changes that another page leaves for the editor to make when it opens.

import type { Change } from "../api/wire";

/** By the copy's id. */
export const pending = new Map<string, Change[]>();
